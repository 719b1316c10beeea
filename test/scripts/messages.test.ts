import { expect, test } from "vitest";
import { messageFaults } from "../../scripts/setup/message-faults.ts";

const en = { rules: { won: "{who} won." }, "page/home": { deal: "Deal" } };
const SOURCES = ['say("rules.won", { who })', 'import text from "#text/page/home"; text.deal()'];

test.each([
  ["nothing", { en }, SOURCES, []],
  ["a message that no rule uses", { en }, SOURCES.slice(1), ["rules.won is unused."]],
  [
    "a message that no page uses",
    { en },
    [SOURCES[0], "text.deal()"],
    ["page/home.deal is unused."],
  ],
  ["a missing message", { en, es: { ...en, rules: {} } }, SOURCES, ["es lacks rules.won."]],
  [
    "a missing gap",
    { en, es: { ...en, rules: { won: "Ganó." } } },
    SOURCES,
    ["es has other gaps in rules.won."],
  ],
])("the check of messages finds %s", (_, catalogues, sources, faults) => {
  expect(messageFaults(catalogues, sources)).toEqual(faults);
});

import { expect, test } from "vitest";
import { messageFaults } from "../../scripts/setup/message-faults.ts";
import { nounFaults, parseNouns } from "../../scripts/setup/noun-lists.ts";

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

test("the check of messages finds a role given to what is not a noun", () => {
  const de = { ...en, rules: { won: "{who, role, in} gewinnt." } };
  expect(messageFaults({ en, de }, SOURCES)).toEqual([
    "de inflects what is not a noun in rules.won.",
  ]);
});

test("the check of nouns finds one that is missing, unknown, untagged or another's word", () => {
  const nouns = parseNouns(
    "# Note\nCup | taza | f\nMug | Taza | f\nYeti | yeti | m\nBat | murciélago",
  );
  expect(nounFaults("es", nouns, ["Cup", "Mug", "Bat", "Egg"])).toEqual([
    "es lacks the noun Egg.",
    "es calls both Cup and Mug “Taza”.",
    "es has the noun Yeti, which is not a card.",
    "es has no word or no tags for Bat.",
  ]);
});

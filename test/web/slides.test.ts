import { expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { SECOND } from "../../shared/base/time.ts";
import { FINALE_SECONDS } from "../../shared/games/party/numbers.ts";
import { slidesOf } from "../../web/games/party/slides.tsx";

/** A last vote in which this many entries got no pick, one pick, and so on. */
function finale(...ties) {
  const entries = ties.flatMap((count, picks) => range(count).map(() => ({ picks })));
  const placed = [["Pea", "Pie"].map((card) => ({ card }))];
  return slidesOf({ table: { results: { step: 5, entries }, steps: 5, placed, pictures: {} } }, {});
}

test("a finale takes under a minute, however its entries tie", () => {
  const lengths = range(12).flatMap((runnersUp) =>
    range(20).map((more) =>
      finale(...Array(5).fill(runnersUp + 1), more + 1).reduce((sum, { ms }) => sum + ms, 0),
    ),
  );
  expect(Math.max(...lengths)).toBeLessThan(FINALE_SECONDS * SECOND);
});

test("all who tie for the most picks are favourites, and with no pick nobody is", () => {
  const shown = (slides) => slides.map(({ title, entries }) => `${title} ${entries.length}`);
  expect(shown(finale(9, 1, 7)).slice(0, -1)).toEqual([
    "With one star… 1",
    "A tie! The favourites are… 7",
  ]);
  expect(shown(finale(9)).slice(0, -1)).toEqual(["Who played what? 9"]);
});

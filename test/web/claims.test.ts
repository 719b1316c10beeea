import { expect, test } from "vitest";
import { changed } from "../../web/games/nouns/draft.ts";

test("a claim stays with its card, whatever the card is called", () => {
  let draft = { card: "__proto__", claim: "Mine." };
  function claimAfter(choices) {
    draft = changed(draft, choices);
    return draft.claim;
  }
  expect(claimAfter({ card: "Dog" })).toBeUndefined();
  expect(claimAfter({ claim: "Woof." })).toBe("Woof.");
  expect(claimAfter({ card: undefined })).toBeUndefined();
  expect(claimAfter({ card: "__proto__" })).toBe("Mine.");
  expect(claimAfter({ card: "Dog" })).toBe("Woof.");
});

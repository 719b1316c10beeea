import { expect, test } from "vitest";
import { DAY, HOUR } from "../../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, Position } from "./position.ts";

const challenged = (options) =>
  new Position(6, options)
    .play(ANN)
    .wait(HOUR / 2)
    .challenge(CLEO);

test("the last challenge to be withdrawn leaves the card unchallenged, on its first clock", () => {
  const game = challenged({ everyoneJudges: true }).wait(HOUR).withdraw(CLEO);
  expect(game.table.open).toMatchObject({ phase: "unchallenged", challenges: [] });
  expect([game.table.open.thumbs[CLEO], game.deadline, game.waitingOn]).toEqual([true, DAY, [BOB]]);
  expect(game.log.at(-1)).toMatch(/^Cleo took back their challenge/);
});

test("a card whose first clock has run out meanwhile stands at once", () => {
  expect(challenged().wait(HOUR).withdraw(CLEO).verdict).toBe("stands");
});

test("another challenge keeps the argument going, with the withdrawn one as a thumbs up", () => {
  const game = challenged().challenge(DEV).withdraw(CLEO);
  expect(game.table.open).toMatchObject({ phase: "defence", challenges: [{ seat: DEV }] });
  expect(game.defend().table.open.thumbs[CLEO]).toBe(true);
});

test("whoever withdrew can't challenge that card again, but others can", () => {
  const game = challenged().withdraw(CLEO);
  expect(game.view(CLEO).legal).not.toContain("challenge");
  expect(() => game.challenge(CLEO)).toThrow("can't challenge this card again");
  expect(game.challenge(DEV).table.open.phase).toBe("defence");
});

test("only a challenger can withdraw, and only until the vote opens", () => {
  expect(() => challenged().withdraw(DEV)).toThrow("no challenge to take back");
  expect(() => challenged().withdraw(ANN)).toThrow("own card");
  expect(() => challenged().defend().withdraw(CLEO)).toThrow("already begun");
});

test("a challenger's thumbs up still leaves the challenge standing", () => {
  expect(challenged().vote(CLEO).table.open.phase).toBe("defence");
});

import { describe, expect, test } from "vitest";
import { HOUR } from "../../../shared/base/time.ts";
import { ANN, BOB, CLEO, DEV, Position } from "./position.ts";

const early = { early: true };
const own = (game, seat) => game.view(seat).table;

describe("moving while a card is open", () => {
  test("the table shows the card as if it stands", () => {
    const { table } = new Position(4).play(ANN);
    expect([table.rows[0].at(-1), table.turn]).toEqual([table.open.card, BOB]);
  });

  test("the next player's move is their thumbs up", () => {
    const game = new Position(3).play(ANN).play(BOB);
    expect([game.verdict, game.table.open.seat]).toEqual(["stands", BOB]);
  });

  test("it is held while the card stays open, and its card stays in the hand", () => {
    const game = new Position(4).play(ANN).play(BOB, { row: 1 });
    const { held, hand, open } = own(game, BOB);
    expect([open.seat, open.thumbs[BOB], hand.includes(held.card)]).toEqual([ANN, true, true]);
    expect(own(game, CLEO)).toMatchObject({ held: null, ready: [BOB] });
    expect(game.wait(HOUR).table.open).toMatchObject({ seat: BOB, card: held.card });
  });

  test.each([
    ["early", early],
    ["made from an older view", { seen: 0 }],
  ])("a move that is %s is no thumbs up", (_, details) => {
    const game = new Position(3).play(ANN).play(BOB, { row: 1, ...details });
    expect(game.table.open).toMatchObject({ seat: ANN, thumbs: [null, null, null] });
  });

  test("a move during a challenge is no thumbs up, and survives the card's fall", () => {
    const game = new Position(3).play(ANN).challenge(CLEO).play(BOB, { row: 1 });
    expect(game.table.open.thumbs[BOB]).toBeNull();
    expect(game.concede().table.open.seat).toBe(BOB);
  });

  test("an exchange from an older view is stale unless it is early", () => {
    const game = new Position(3).play(ANN);
    expect(() => game.swap(BOB, [], { seen: 0 })).toThrow("stale");
    expect(game.swap(BOB, [], { seen: 0, ...early }).table.ready).toEqual([BOB]);
  });
});

describe("an early move", () => {
  test("is played when its turn comes, and one can follow another", () => {
    const game = new Position(4).swap(CLEO, [], early).swap(BOB, [], early);
    expect(game.events).toHaveLength(1);
    expect(game.swap(ANN).table.turn).toBe(DEV);
  });

  test("on one's own turn is played at once", () => {
    expect(new Position(3).play(ANN, early).table.open.seat).toBe(ANN);
  });

  test("is replaced by the next, and taken back by cancel", () => {
    const game = new Position(3).play(BOB, early).swap(BOB, [], early);
    expect(own(game, BOB).held.type).toBe("exchange");
    expect(game.send(BOB, { type: "cancel" }).swap(ANN).table.turn).toBe(BOB);
    expect(() => game.send(BOB, { type: "cancel" })).toThrow("stale");
  });

  test("comes back as soon as its row changes, and only its player is told", () => {
    const game = new Position(3).play(CLEO, early);
    const { held } = own(game, CLEO);
    game.play(ANN, { end: "small" });
    expect(own(game, CLEO)).toMatchObject({
      held: null,
      handedBack: { move: held, why: "rowChanged" },
    });
    expect(own(game, BOB).handedBack).toBeNull();
    expect(game.events.map(({ type }) => type)).toEqual(["deal", "play"]);
    expect(own(game.swap(CLEO, [], early), CLEO).handedBack).toBeNull();
  });

  test("onto an open card comes back if that card falls", () => {
    const game = new Position(4).play(ANN).play(BOB).challenge(CLEO).concede();
    expect(own(game, BOB)).toMatchObject({ turn: BOB, handedBack: { why: "rowChanged" } });
  });

  test("comes back when a round appears or disappears", () => {
    const game = new Position(4).lay().lay().swap(ANN, [], early).play(CLEO);
    expect(own(game, ANN).handedBack.why).toBe("roundBegan");
    game.pass(ANN, early).challenge(BOB).concede();
    expect(own(game, ANN)).toMatchObject({ held: null, handedBack: { why: "roundGone" } });
  });

  test("a pass holds whatever is played", () => {
    const game = new Position(3).startRound().pass(BOB, early).lay();
    expect([game.log.at(-1), game.table.turn]).toEqual(["Bob passed.", CLEO]);
  });

  test("a pass sent as its round ends never reaches the next round", () => {
    const game = new Position(3).startRound();
    const late = { type: "pass", round: game.table.round.number, early: true };
    game.passRound();
    expect(() => game.send(BOB, late)).toThrow("stale");
    game.startRound();
    expect(() => game.send(BOB, late)).toThrow("stale");
    expect(game.pass(ANN).table.turn).toBe(BOB);
  });

  test("nothing is passed for a player with no cards", () => {
    const game = new Position(3).startRound();
    game.state.players[BOB].hand = [];
    expect(game.pass(ANN).waitingOn).toEqual([BOB]);
    expect(game.view(BOB).legal).toEqual(["pass"]);
  });
});

describe("thenPass", () => {
  const started = () => new Position(3).startRound({ thenPass: true });

  test("takes the row for a starter who still leads, and is theirs alone to see", () => {
    const game = started();
    expect([own(game, CLEO).thenPass, own(game, ANN).thenPass]).toEqual([true, false]);
    expect(game.pass(ANN).pass(BOB).table.won).toEqual([0, 0, 1]);
  });

  test("leaves the last chance to a starter who has been overtaken", () => {
    expect(started().lay().pass(BOB).waitingOn).toEqual([CLEO]);
  });

  test("applies again when the overtaking card falls", () => {
    expect(started().pass(ANN).play(BOB).challenge(CLEO).concede().table.won).toEqual([0, 0, 1]);
  });

  test("gives way to a card that the starter has since held", () => {
    expect(started().play(CLEO, early).pass(ANN).pass(BOB).table.open.seat).toBe(CLEO);
  });
});

test("a move that came back because of a card that then fell says so", () => {
  const game = new Position(4).play(DEV, { early: true }).play(ANN);
  expect(game.view(DEV).table.handedBack.cause).toBe("rowChanged");
  expect(game.challenge(BOB).concede().view(DEV).table.handedBack.cause).toBe("cardCameAndWent");
});

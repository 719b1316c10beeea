// Ann plays in the browser, and the others through the API. Every selector and label is in this file.
import { afterAll, afterEach, beforeAll, expect, inject, test } from "vitest";
import { briskMove } from "../support/players.ts";
import { seeded } from "../support/random.ts";
import { serverNotingErrors } from "./drivers/page-errors.ts";
import { Phone } from "./drivers/phone.ts";

const [ANN, BOB, CLEO] = [0, 1, 2];
const DEFENCE =
  "It folds in half, then in half again, and so on until it slips in with room to spare.";

// In WebKit, the negative margin of MEAN!'s hand makes its dock scroll by 5 px.
const UNSCROLLED = "html, dialog, .dock:not(:has(.stacks))";

const server = serverNotingErrors(inject("browser"));
const ann = new Phone(inject("browser"), UNSCROLLED);

beforeAll(() => Promise.all([server.start(), ann.start()]));
afterEach(async () => expect(await ann.errors()).toEqual([]));
afterAll(() => Promise.all([server.remove(), ann.close()]));

const press = (name) => ann.tap("button", name);
const banner = (text) => ann.sees(text, "h1");
const tapCard = (index) => ann.tap(`[aria-label="Your hand"] li:nth-child(${index + 1}) button`);
const isOver = ({ status }) => status === "over";

test("In a Pickle, from a claim to the end", async () => {
  const game = await server.newGame({ options: { rowsToWin: 1 } });
  await ann.open(game.links[ANN]);
  await banner("Your turn");
  await ann.inspect("pickle-turn");

  await tapCard(0);
  await ann.tap(".spot.large");
  await ann.type('[aria-label^="Make your case"]', "Trust me.");
  await ann.inspect("pickle-claim");
  await press(/^Play it$/);
  await banner("Bob’s turn");

  await game.move(BOB, { type: "challenge", play: 1 });
  await banner("You’re challenged!");
  await ann.type('[aria-label="Your defence"]', DEFENCE);
  await ann.inspect("pickle-defence");
  await press(/^Defend it$/);
  await expect.poll(async () => (await game.view(CLEO)).table.open.phase).toBe("vote");
  await ann.sees(DEFENCE);

  await game.move(CLEO, { type: "vote", play: 1, fits: true });
  await ann.sees("stays!");
  await ann.inspect("pickle-verdict");
  expect(JSON.stringify(await game.log())).toContain("Trust me.");

  await press(/^Menu$/);
  await ann.sees("Rules", "dialog");
  await ann.inspect("pickle-menu");
  await press(/^Close$/);
  await expect.poll(() => ann.evaluate(() => !document.querySelector("dialog[open]"))).toBe(true);

  await game.playUntil(isOver);
  await banner(/wins?!/);
  await ann.sees("The story of the game");
  await ann.inspect("pickle-end");
});

async function tapOut({ table }, move) {
  if (move.type === "pickUp") return press(/^Pick up/);
  if (move.type === "take") return press(/^Take/);
  const ways = table.playable.filter(({ card }) => card === move.card);
  const [way] = ways;
  await tapCard([...new Set(table.hand)].indexOf(move.card));
  if (ways.length > 1) await ann.tap(".question button");
  if (!way.direction) await press(/Going Up/);
  if (way.swaps) await ann.tap(".question button", /^Bob/);
  await ann.inspect("mean-choice");
  await press(/^Play /);
}

test("MEAN!, from the first card to the end", async () => {
  const game = await server.newGame({ game: "mean" });
  const random = seeded(1);
  await ann.open(game.links[ANN]);

  for (const turn of [1, 2, 3]) {
    await game.playUntil(({ waitingOn }) => waitingOn.includes(ANN));
    const view = await game.view(ANN);
    await banner(/^You/);
    await ann.inspect(`mean-turn-${turn}`);
    await tapOut(view, briskMove(view, random));
    await expect.poll(async () => (await game.view()).table.step).toBe(view.table.step + 1);
  }

  await game.playUntil(isOver);
  await banner(/wins?!/);
  await ann.sees("got rid of every card");
  await ann.inspect("mean-end");
});

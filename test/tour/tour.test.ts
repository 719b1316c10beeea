// Ann plays in the browser, and the others through the API. Every selector and label is in this file.
import { afterAll, afterEach, beforeAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { briskMove } from "../support/players.ts";
import { seeded } from "../support/random.ts";
import { cutOff } from "../support/television.ts";
import { serverNotingErrors } from "./drivers/page-errors.ts";
import { Phone } from "./drivers/phone.ts";

const [ANN, BOB, CLEO] = [0, 1, 2];
const DEFENCE =
  "It folds in half, then in half again, and so on until it slips in with room to spare.";

const UNSCROLLED = "html, dialog";

const server = serverNotingErrors(inject("browser"));
const ann = new Phone(inject("browser"), UNSCROLLED);

beforeAll(() => Promise.all([server.start(), ann.start()]));
afterEach(async () => expect(await ann.errors()).toEqual([]));
afterAll(() => Promise.all([server.remove(), ann.close()]));

const press = (name) => ann.tap("button:not(.hand *)", name);
const heading = (text) => ann.sees(text, "h1");
const tapCard = (index) => ann.tap(`[aria-label="Your hand"] li:nth-child(${index + 1}) button`);
const isOver = ({ status }) => status === "over";

/** Reads past what has happened, as far as the step with this title. */
async function reach(title) {
  const shown = () =>
    ann.evaluate(() => ({
      text: document.querySelector("h1")?.textContent,
      isNews: [...document.querySelectorAll("button")].some((one) =>
        /^(Next|Carry on|Skip)$/.test(one.textContent),
      ),
    }));
  for (;;) {
    const step = await vi.waitFor(async () => {
      const step = await shown();
      if (!step.isNews) expect(step.text).toMatch(title);
      return step;
    }, 20_000);
    if (title.test(step.text)) return;
    await press(/^(Next|Carry on|Skip)$/);
  }
}

test("In a Pickle, from a claim to the end", async () => {
  const game = await server.newGame({ options: { rowsToWin: 1 } });
  await ann.open(game.links[ANN]);
  await heading("Your turn");
  await ann.inspect("pickle-turn");

  await tapCard(0);
  await ann.tap(".spot.large-end");
  await ann.type('[aria-label^="Make your case"]', "Trust me.");
  await ann.inspect("pickle-claim");
  await press(/^Play it$/);
  await heading("Over to Bob");

  await game.move(BOB, { type: "challenge", play: 1 });
  await heading("You’re challenged!");
  const boxHeight = () => ann.evaluate(() => document.querySelector("textarea").offsetHeight);
  const oneLine = await boxHeight();
  await ann.type('[aria-label="Your defence"]', DEFENCE);
  await expect.poll(boxHeight).toBeGreaterThan(oneLine);
  await ann.inspect("pickle-defence");
  await press(/^Defend it$/);
  await expect.poll(async () => (await game.view(CLEO)).table.open.phase).toBe("vote");
  await press(/^See the table$/);
  await ann.sees(DEFENCE);

  await game.move(CLEO, { type: "vote", play: 1, fits: true });
  await ann.sees("stays!");
  await ann.inspect("pickle-verdict");
  await press(/^Carry on$/);
  expect(JSON.stringify(await game.log())).toContain("Trust me.");

  await press(/^Menu$/);
  await ann.sees("Rules", "dialog");
  await ann.inspect("pickle-menu");
  await ann.tapAt({ x: 195, y: 10 });
  await expect.poll(() => ann.evaluate(() => !document.querySelector("dialog[open]"))).toBe(true);

  await game.playUntil(isOver);
  await reach(/wins?!/);
  await ann.inspect("pickle-result");
  await press(/^Read the story$/);
  await ann.sees("Trust me.");
  await ann.inspect("pickle-end");
});

async function tapOut({ table }, move) {
  if (move.type === "pickUp") return press(/^Pick up/);
  if (move.type === "take") return press(/^Take/);
  const ways = table.playable.filter(({ card }) => card === move.card);
  const way = ways.find(({ swaps }) => swaps) ?? ways[0];
  await tapCard([...new Set(table.hand)].indexOf(move.card));
  if (ways.length > 1) await ann.tap(`.choose button:nth-child(${ways.indexOf(way) + 1})`);
  if (!way.direction) await press(/Going Up/);
  if (way.swaps) await ann.tap(".choose button", /^Bob/);
  await ann.inspect("mean-choice");
  await press(/^Play /);
}

test("MEAN!, from the first card to the end", async () => {
  const game = await server.newGame({ game: "mean" });
  const random = seeded(1);
  await game.restoreWith(({ state }) => (state.players[ANN].hand = ["wild", "wild", "wild"]));
  await ann.open(game.links[ANN]);

  for (const turn of [1, 2, 3]) {
    await game.playUntil(({ waitingOn }) => waitingOn.includes(ANN));
    const view = await game.view(ANN);
    await reach(/^(Your turn|You owe|You’re stuck)/);
    await ann.inspect(`mean-turn-${turn}`);
    await tapOut(view, briskMove(view, random));
    await expect.poll(async () => (await game.view()).table.step).toBe(view.table.step + 1);
  }

  await game.playUntil(isOver);
  await reach(/wins?!/);
  await ann.sees("get rid of every card");
  await ann.inspect("mean-end");
});

test("Pickle Party, from a card through a vote to the end", async () => {
  const game = await server.newGame({ game: "party", options: { cards: 4 } });
  await ann.open(game.links[ANN]);
  await heading("Go smaller");
  await tapCard(0);
  await ann.inspect("party-play");
  await ann.tap(".ends button");
  await ann.type('[aria-label^="Make your case"]', "Trust me.");
  await press(/^Play it$/);
  await heading("Over to Bob");

  await game.playUntil(({ table }) => table.step === 2);
  await ann.tap(".star");
  await ann.inspect("party-vote");
  await press(/^Done/);
  await heading("Go bigger");

  await game.playUntil(isOver);
  await ann.open(game.links[ANN]);
  await reach(/wins?!/);
  await ann.inspect("party-end");
});

test("Daily Pickle, from a card to a guess", async () => {
  const game = await server.newGame({ game: "daily", players: ["Ann", "Bob"] });
  await game.move(1, { type: "play", step: 1, card: (await game.view(1)).table.hand[0] });
  await ann.open(game.links[ANN]);
  await heading("Day 1 of 7");
  await ann.inspect("daily-play");
  await ann.tap(".hand button");
  await press(/^Play it$/);
  await heading("See you tomorrow");
  await game.runOutOfTime();
  await heading("What did");
  await ann.inspect("daily-guess");
});

test("a game goes on with the server stopped and started between visits", async () => {
  const game = await server.newGame({ game: "party", options: { cards: 4 } });
  const visit = async () => {
    await ann.open(`${server.origin}/privacy`);
    await ann.open(game.links[ANN]);
  };
  await visit();
  const isKept = async () =>
    (
      await caches
        .keys()
        .then((names) => Promise.all(names.map((name) => caches.match(`${name}files.json`))))
    ).some(Boolean);
  await expect.poll(() => ann.evaluate(isKept), { timeout: 30_000 }).toBe(true);
  await server.stop("SIGTERM");
  await visit();
  await ann.sees("Not live: as last seen");
  await tapCard(0);
  await ann.tap(".ends button");
  await press(/^Play it$/);
  await ann.sees("if you keep the page open");
  await ann.inspect("not-sent");
  await ann.open(`${server.origin}/privacy`);
  await server.start();
  await visit();
  await heading("Over to Bob");
  await game.playUntil(isOver);
  await reach(/wins?!/);
});

test("the big screen pages a party of twelve, and shows an argument and a result", async () => {
  const tv = new Phone(inject("browser"), UNSCROLLED, { width: 1280, height: 720 });
  await tv.start();
  onTestFinished(() => tv.close());
  async function shows(text, name) {
    await tv.sees(text);
    await tv.inspect(`tv-${name}`);
    await expect.poll(() => tv.evaluate(cutOff), { message: name }).toEqual([]);
  }
  const players = range(12).map((seat) => `Christopher Johannsen ${seat}`);
  const party = await server.newGame({ game: "party", players, options: { cards: 4 } });
  await tv.open(`${party.groupLink}/screen`);
  for (const seat of players.keys()) {
    const [card] = (await party.view(seat)).table.hand;
    await party.move(seat, { type: "play", step: 1, card, row: seat % 4, claim: DEFENCE });
  }
  await shows(/Page 2 of/, "entries");
  await party.playUntil(({ table }) => table.step === 3);
  await shows(/It was Christopher/, "reveal");

  const pickle = await server.newGame();
  await pickle.play(ANN, { claim: "Trust me." });
  await pickle.move(BOB, { type: "challenge", play: 1, reason: "Far too big!" });
  await pickle.move(ANN, { type: "defend", play: 1, text: DEFENCE });
  await tv.open(`${pickle.groupLink}/screen`);
  await shows(DEFENCE, "argument");

  const mean = await server.newGame({ game: "mean" });
  await mean.playUntil(isOver);
  await tv.open(`${mean.groupLink}/screen`);
  await shows("get rid of every card", "result");
  expect(await tv.errors()).toEqual([]);
});

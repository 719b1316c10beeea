import { expect, test } from "vitest";
import { waitingOn } from "../../shared/games/contract.ts";
import { oneDeck, WILD } from "../../shared/games/mean/cards.ts";
import { mean } from "../../shared/games/mean/index.ts";
import { Position } from "../shared/mean/position.ts";
import { seeded } from "../support/random.ts";
import { ServedGame } from "../support/server.ts";
import {
  ANN,
  button,
  CLEO,
  cards,
  confirm,
  heading,
  nameFriends,
  phone,
  pickGame,
  readPast,
  sees,
  server,
  silenceSocket,
  tap,
} from "./harness.ts";
import { inspect } from "./looks.ts";

const GOING = { up: "Going Up", down: "Going Down" };

const NAMES = ["Ann", "Bob", "Cleo", "Dev", "Eve", "W".repeat(32), "ليلى", "Hal"];

const answers = (page, question) => page.getByRole("group", { name: question }).getByRole("button");
const answer = (page, question, name) => answers(page, question).getByText(name).first().click();

/** Reads past whatever was done to the player, as far as the step with this title. */
async function reach(page, title) {
  const goal = page.getByRole("heading", { level: 1, name: title });
  const onward = button(page, /^(Next|Carry on)$/);
  for (;;) {
    await goal.or(onward).first().waitFor();
    if (await goal.isVisible()) return;
    await onward.click();
  }
}

/** Makes a move by tapping what a player would. */
async function tapOut(page, { table }, move) {
  if (move.type === "pickUp") return confirm(page, /^Pick up/);
  if (move.type === "take") {
    for (const pile of move.piles) await tap(page, new RegExp(`^Pile ${pile + 1}:`));
    return confirm(page, /^Take/);
  }
  const ways = table.playable.filter(({ card }) => card === move.card);
  const way = ways.find(({ value }) => value === move.as);
  await cards(page)
    .nth([...new Set(table.hand)].indexOf(move.card))
    .click();
  if (ways.length > 1) await answers(page, "Play it as").nth(ways.indexOf(way)).click();
  if (!way.direction) await answer(page, "Which way", GOING[move.direction]);
  if (way.swaps) await answer(page, "Swap hands with", NAMES[move.swapWith]);
  if (move.count < way.most) await answer(page, "How many?", `${move.count}`);
  return confirm(page, /^Play /);
}

/** Ann's page in a position laid out by hand: the deal is random, so the engine runs here instead. */
async function staged(layout) {
  const game = await server.newGame({ game: "mean", players: NAMES.slice(0, layout.hands.length) });
  const position = new Position(layout);
  const view = await game.view(ANN);
  const answerFromPosition = (route) => {
    const sent = route.request().postDataJSON();
    if (sent) position.move(sent.move, ANN);
    view.version++;
    const news = position.events.map((event, index) => ({
      ...event,
      n: ++view.logLength,
      source: "game",
      text: position.told[index],
    }));
    const awaited = waitingOn(mean.waits(position.state));
    return route.fulfill({ json: { ...view, ...position.view(ANN), waitingOn: awaited, news } });
  };
  const before = async (page) => {
    await silenceSocket(page);
    await page.route(/\/api\/games\/\w+(\/moves)?$/, answerFromPosition);
  };
  return { position, page: await phone(game.links[ANN], { before }) };
}

test("four friends play from the home page to the win, each in their own browser", async () => {
  const home = await phone("/");
  await pickGame(home, "MEAN!");
  await nameFriends(home, "Bob, Cleo, Dev");
  await home.getByLabel("Eight").check();
  await inspect(home, "mean-home");
  const dealt = home.waitForResponse("**/api/games");
  await tap(home, "Deal the cards");
  const { seats, groupLink } = await (await dealt).json();
  const links = seats.map(({ link }) => link);
  const game = new ServedGame(server, links, groupLink);
  // A deal that is over in 22 moves, with every kind among them.
  await game.restoreWith((record) => {
    const { options, roles, turnSince } = record.state;
    const context = { now: turnSince, pace: record.pace, random: seeded(747) };
    record.state = mean.setUp(options, roles, context).state;
  });
  const pages = await Promise.all(links.map((link) => phone(link)));
  await sees(pages[ANN], "Tap any card");
  await inspect(pages[ANN], "mean-first-turn");

  const random = seeded(1);
  let view = await game.view(ANN);
  expect(view.table.handSizes).toEqual([8, 8, 8, 8]);
  while (view.status !== "over") {
    const { you, table } = view;
    await reach(pages[you], /^(Your turn|You owe|You’re stuck)/);
    await tapOut(pages[you], view, mean.bots.move(view, you, random));
    view = await game.view((await game.view()).table.turn);
    expect(view.table.step).toBe(table.step + 1);
  }

  const [winner] = view.winners;
  const kinds = (await game.log()).map(({ type }) => type);
  expect(kinds).toEqual(expect.arrayContaining(["play", "take", "pickUp", "swap"]));
  for (const [seat, page] of pages.entries()) {
    await reach(page, seat === winner ? "You win!" : `${NAMES[winner]} wins!`);
    await sees(page, "get rid of every card");
  }
  await inspect(pages[winner], "mean-won");
});

test("40 cards and eight seats fit a narrow phone, with every choice that a Wild has", async () => {
  const hands = [
    [...oneDeck().filter((_, index) => index % 4), WILD].slice(1),
    ...Array(7).fill([2, 9]),
  ];
  const { page, position } = await staged({ hands });
  await sees(page, "40 cards");
  await inspect(page, "mean-crowded");
  await page.setViewportSize({ width: 320, height: 568 });
  await tap(page, "four Wilds");
  await button(page, "6, punishes the next player").waitFor();
  await inspect(page, "mean-wild");
  await tap(page, "8, swaps hands");
  await answer(page, "Which way", "Going Down");
  await inspect(page, "mean-swap");
  await answer(page, "Swap hands with", "Cleo");
  await answer(page, "How many?", "2");
  await confirm(page, "Play two Wilds as an 8, swap with Cleo, go down");
  expect([position.hand(CLEO).length, position.table.direction]).toEqual([38, "down"]);
});

test("a punishment is read out, and paid by keyboard", async () => {
  const { page, position } = await staged({
    hands: [[1, 3, 6, 11, 11], [5], [5, 5, 5]],
    playArea: [9, 7, 6, 6, 6],
    direction: "down",
    owed: 3,
  });
  async function press(name) {
    const target = button(page, name).and(page.locator(":focus"));
    for (let presses = 0; (await target.count()) === 0; presses++) {
      expect(presses, `${name} can be reached`).toBeLessThan(30);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  }
  await heading(page, "You owe 3 piles!");
  await page.getByRole("img", { name: /^From the top: a MEAN!, a MEAN!, a MEAN!, a 7/ }).waitFor();
  const playable = page
    .getByRole("list", { name: "Your hand" })
    .getByRole("button", { disabled: false });
  expect(await playable.locator(".unseen").allTextContents()).toEqual(["a MEAN!"]);
  await press("Pile 4: 3 cards, a 9 on top");
  await inspect(page, "mean-punished");
  await press("Take 3 piles");
  await heading(page, "Over to Bob");
  expect(position.table.piles).toEqual([{ top: 7, size: 3 }]);
  await expect.poll(() => page.locator("h1:focus").count()).toBe(1);
});

test("a stuck player can opt in to forced moves", async () => {
  const { page, position } = await staged({
    hands: [
      [2, 4, 8],
      [5, 5, 5],
    ],
    playArea: [2, 5, 9, 11],
  });
  await heading(page, "You’re stuck");
  await inspect(page, "mean-stuck");
  await confirm(page, "Pick up 4 cards");
  await tap(page, "See the table");
  await page.getByLabel("Move for me when I have no choice").click();
  await expect.poll(() => position.view(ANN).table.auto).toBe(true);
});

test("a swap is shown to its victim, and stays in view until they move", async () => {
  const game = await server.newGame({ game: "mean" });
  await game.restoreWith(({ state }) => (state.players[ANN].hand = [8, 3, 3, 3, 4, 4, 4]));
  const page = await phone(game.links[CLEO]);
  await heading(page, "Ann’s turn");
  await game.move(ANN, {
    type: "play",
    step: 0,
    card: 8,
    count: 1,
    direction: "up",
    swapWith: CLEO,
  });
  await sees(page, "You got 6 cards, and Ann got your 5.");
  await readPast(page, "Ann swapped with you!");
  await game.playUntil(({ waitingOn }) => waitingOn.includes(CLEO));
  await page.reload();
  await reach(page, /^(Your turn|You owe|You’re stuck)/);
  await sees(page, "You got 6 cards, and Ann got your 5.");
});

test("the house rules in force are listed", async () => {
  const game = await server.newGame({ game: "mean", options: { meanToClear: 6 } });
  const page = await phone(game.links[ANN]);
  await tap(page, "Menu");
  await sees(page, "Extra mean: It takes six");
  await tap(page, "Rules");
  await sees(page, "(our rule)");
  await inspect(page, "mean-rules");
});

import { expect, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { ServedGame } from "../support/server.ts";
import {
  ANN,
  BOB,
  button,
  CLEO,
  confirm,
  DEV,
  heading,
  phone,
  pickGame,
  sees,
  server,
  skipReveal,
  tap,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";

const NAMES = ["Ann", "Bob", "Cleo", "Dev"];

async function end(game) {
  for (const seat of game.links.keys())
    if ((await game.view(seat)).status !== "over")
      await game.request(seat, "/ballot", { kind: "end" });
  return game;
}

const gameOn = (pages) =>
  new ServedGame(
    server,
    pages.map((page) => page.url()),
  );

test("a table of four goes from a party to MEAN! to In a Pickle, and nobody types anything", async () => {
  const party = await server.newGame({ game: "party", players: NAMES, options: { cards: 4 } });
  await party.request(BOB, "/pin", { pin: "4071" }, "PUT");
  await party.playUntil(({ status }) => status === "over");
  const pages = await Promise.all(party.links.map((link) => phone(link)));
  for (const page of pages) await skipReveal(page);
  const [ann, bob, cleo, dev] = pages;
  await button(ann, "Play again").waitFor();

  for (const page of [ann, bob]) await tap(page, "Play something else");
  await tap(ann, "MEAN!");
  await ann.getByLabel("Three").check();
  await inspect(ann, "something-else");
  await tap(ann, "Deal the cards");
  await sees(bob, "Ann chose first: MEAN!");
  await sees(cleo, "Ann has started the next game: MEAN!");
  await inspect(cleo, "next-game-started");
  for (const page of [bob, cleo]) await tap(page, "Go to MEAN!");
  // He has seen the result, so the old link leads straight on.
  await dev.reload();
  for (const [seat, page] of pages.entries())
    await page.getByTitle(`${NAMES[seat]}, you`).and(page.getByTitle("3 cards")).waitFor();

  await end(gameOn(pages));
  await tap(cleo, "Play something else");
  await tap(cleo, "In a Pickle");
  await tap(cleo, "Deal the cards");
  for (const page of [ann, bob, dev]) await tap(page, "Go to In a Pickle");
  for (const page of pages) await page.getByTitle("0 rows").first().waitFor();
  const { game, series, seats } = await gameOn(pages).view(ANN);
  expect([game, series.games, seats.map(({ name }) => name).sort()]).toEqual(["pickle", 2, NAMES]);

  // The first invitation leads to the newest game, for a browser that knows her and one that doesn't.
  const newest = ann.url();
  await ann.goto(party.groupLink);
  await ann.waitForURL(newest);
  const stranger = await phone(party.groupLink);
  await tap(stranger, "Bob");
  await stranger.getByLabel("Type your PIN").fill("4071");
  await stranger.waitForURL(bob.url());
}, 200_000);

test("an old link shows a result that hasn't been seen, and then no tutorial", async () => {
  const game = await end(await server.newGame({ game: "mean" }));
  await game.request(ANN, "/rematch", {});
  const cleo = await phone(game.links[CLEO], { isNew: true });
  await heading(cleo, "The game was ended");
  await tap(cleo, "Go to MEAN!");
  await heading(cleo, "Bob’s turn");
});

test("a game that is new to the table is explained to its first player too", async () => {
  const game = await end(await server.newGame());
  await game.request(ANN, "/rematch", { game: "mean" });
  const bob = await phone((await game.request(BOB, "/rematch")).link, { isNew: true });
  await heading(bob, "This is MEAN!");
  await tap(bob, "Got it");
  await heading(bob, "Your turn");
});

test("when the people don't all fit, one tap takes a seat, and the rest watch", async () => {
  const players = [...NAMES, "Eve", "Fay", "Gus", "Hal"];
  const party = await end(await server.newGame({ game: "party", players }));
  const ann = await phone(party.links[ANN]);
  await tap(ann, "Play something else");
  await tap(ann, "In a Pickle");
  await sees(ann, "There are 8 of you, and this game seats 6");
  await tap(ann, "Open the table");
  await heading(ann, "5 seats to fill");
  const linkOf = async (seat) => (await party.request(seat, "/rematch")).link;
  const [bob, dev] = [await phone(await linkOf(BOB)), await phone(await linkOf(DEV))];
  await sees(bob, "Without a seat so far");
  await expectInView(bob, "crowded-lobby");
  await inspect(bob, "crowded-lobby");
  await confirm(bob, "Take a seat");
  for (const seat of [4, 5, 6, 7]) await party.request(seat, "/rematch", {});
  await sees(dev, "You’re sitting this one out");
  expect(await dev.locator(".scores li").count()).toBe(6);
});

test("whoever is left alone isn't offered a rematch, and whoever left is told so", async () => {
  const game = await server.newGame({ game: "mean", players: ["Ann", "Bob"] });
  await game.request(BOB, "/leave", {});
  const [ann, bob] = [await phone(game.links[ANN]), await phone(game.links[BOB], { isNew: true })];
  await sees(bob, "You were out of this game before it ended");
  await button(ann, "Play something else").waitFor();
  expect(await button(ann, "Play again").count()).toBe(0);
});

test("the home page lists every game at once, and then makes each row true", async () => {
  const [slow, talking, left] = [
    await server.newGame(),
    await server.newGame(),
    await server.newGame({ game: "mean" }),
  ];
  const page = await phone("/");
  for (const game of [slow, talking, left]) {
    await page.goto(game.links[BOB]);
    await heading(page, "Ann’s turn");
  }
  await left.request(BOB, "/leave", {});
  const answered = Promise.withResolvers();
  await page.route(`**/games/${readLink(slow.groupLink).id}`, (route) =>
    answered.promise.then(() => route.continue()),
  );
  await page.goto(server.origin);
  const states = () => page.locator(".listed b").allInnerTexts();
  await expect.poll(states).toEqual(["Waiting for Ann", "Looking…", "You’re out of this game"]);
  const gamesAt = async () => (await page.locator(".cover").first().boundingBox()).y;
  const before = await gamesAt();
  expect(new Set(await page.locator(".listed > .small").allInnerTexts()).size).toBe(3);

  answered.resolve();
  await talking.request(ANN, "/chat", { text: "Anyone?" });
  await slow.move(ANN, { type: "exchange", cards: [] });
  await expect
    .poll(states)
    .toEqual([
      "● Your turn",
      expect.stringMatching(/Waiting for Ann\s+💬 1 new/),
      "You’re out of this game",
    ]);
  expect(await gamesAt()).toBe(before);
});

test("on a slow line, the button that deals says that it is busy", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"], openSeats: 1 });
  const [maker, ann] = [await phone("/"), await phone(game.links[ANN])];
  await pickGame(maker, "In a Pickle");
  await maker.getByLabel("Your name").fill("Ann");
  await tap(maker, "Invite the group chat");
  for (const [page, route, label] of [
    [maker, "**/api/games", "Make the invitation"],
    [ann, "**/start", "Start with who’s here"],
  ]) {
    const held = Promise.withResolvers();
    await page.route(route, held.resolve);
    await tap(page, label);
    await button(page, "Dealing…").waitFor();
    await (await held.promise).abort();
    await button(page, label).waitFor();
  }
});

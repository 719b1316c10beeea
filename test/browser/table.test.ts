import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  ANN,
  BOB,
  button,
  CLEO,
  cards,
  clipboard,
  confirm,
  copiedLink,
  handOf,
  heading,
  menu,
  phone,
  pickGame,
  readPast,
  sees,
  server,
  surely,
  tap,
} from "./harness.ts";
import { inspect } from "./looks.ts";

test("one invitation fills the table, someone leaves, and the rest have a rematch", async () => {
  const ann = await phone("/");
  await pickGame(ann, "In a Pickle");
  await ann.getByLabel("Your name").fill("Ann");
  await tap(ann, "Invite the group chat");
  await ann.getByRole("radio", { name: "3", exact: true }).check();
  await tap(ann, "Make the invitation");
  await heading(ann, "2 seats to fill");
  const invitation = await copiedLink(ann, "Invite the group");
  expect(await clipboard(ann)).toMatch(/^Ann invites you to a game of In a Pickle: put one/);
  await inspect(ann, "lobby");
  await tap(ann, "Menu");
  await sees(ann, "No variants.");
  await tap(ann, "Close");
  const [bob, cleo, dev] = [
    await phone(invitation),
    await phone(invitation),
    await phone(invitation),
  ];
  await dev.getByLabel("Your name").fill("Dev");
  await inspect(dev, "invitation");
  for (const [page, name] of [
    [bob, "Bob"],
    [cleo, "Cleo"],
  ]) {
    await page.getByLabel("Your name").fill(name);
    await tap(page, "Join");
    await page.getByTitle(`${name}, you`).waitFor();
  }
  await sees(dev, "the last seat has been taken");
  await heading(ann, "Your turn");
  expect(await handOf(bob)).toHaveLength(5);

  await menu(cleo, "Players");
  await inspect(cleo, "players");
  await surely(cleo, "Leave the game");
  await sees(cleo, "You’re out of this game");
  await sees(ann, "Cleo, no longer playing");
  await menu(ann, "Players");
  await confirm(ann, "Pause the game");
  await heading(bob, "The game is paused");
  await inspect(bob, "paused");
  await confirm(bob, "Resume");
  await menu(bob, "Players");
  await surely(bob, "Ask to end the game");
  await sees(ann, "Shall we end the game?");
  await inspect(ann, "ballot");
  await confirm(ann, "Yes");
  await heading(bob, "The game was ended");
  await inspect(bob, "ended");
  await tap(bob, "Play again");
  await heading(bob, "Your turn");
  await tap(ann, "Go to In a Pickle");
  await heading(ann, "Bob’s turn");
  expect(await ann.locator(".scores bdi").allTextContents()).toEqual(["Bob", "Ann"]);

  // The old game still leads to a seat whose link has been replaced since.
  const before = ann.url();
  await tap(ann, "Menu");
  await surely(ann, "Replace my link");
  await expect.poll(() => ann.url()).not.toBe(before);
  await ann.goto(invitation);
  await heading(ann, "Bob’s turn");
});

test("a handed-out link is replaced, and the old one says so at once", async () => {
  const game = await server.newGame();
  const [bob, snoop] = [await phone(game.links[BOB]), await phone(game.links[BOB])];
  const hand = await handOf(snoop);
  await tap(bob, "Menu");
  // Its answer is lost, so the page has to ask again.
  await bob.route("**/link", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await surely(bob, "Replace my link");
  await sees(snoop, "This link was replaced with a new one");
  await expect.poll(() => bob.url()).not.toBe(game.links[BOB]);
  expect(await handOf(bob)).toEqual(hand);
  await bob.goto(game.groupLink);
  await sees(bob, "Bob, you");
});

test("the others issue a new link for a lost one", async () => {
  const game = await server.newGame({ pace: { voteSeconds: 1 } });
  const { hand } = (await game.view(ANN)).table;
  const [bob, cleo] = [await phone(game.links[BOB]), await phone(game.links[CLEO])];
  await menu(bob, "Players");
  await surely(bob, "Ann: Lost their link");
  await expect.poll(() => cleo.title()).toMatch("A question for you");
  await confirm(cleo, "Yes");
  await tap(bob, "Get the link");
  const link = await copiedLink(bob, "Send it to Ann");
  await inspect(bob, "hand-over");
  expect(await handOf(await phone(link))).toEqual(hand);
  // Its owner has opened it, so nobody is asked to send it any more.
  await button(bob, /Send it to Ann|Copied/).waitFor({ state: "detached" });
});

test("a juror is admitted, and the argument reads as one conversation", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"], options: { jury: true } });
  const [ann, jo] = [await phone(game.links[ANN]), await phone(game.groupLink)];
  await tap(jo, "I’m new");
  await jo.getByLabel("Your name").fill("Jo");
  await tap(jo, "Ask");
  await sees(jo, "You’ve asked to be a juror");
  await confirm(ann, "Yes");
  await game.request(BOB, "/ballot", {
    kind: "admit",
    target: (await game.view()).ballots[0].target,
  });
  await sees(jo, "You vote when a card is challenged");
  expect(await cards(jo).count()).toBe(0);

  await game.play(ANN, { claim: "Obviously." });
  await game.move(BOB, { type: "challenge", play: 1, reason: "Too big." });
  await tap(jo, "Have your say");
  await jo.getByLabel("Say something").fill("This should be good.");
  await confirm(jo, "Send");
  await tap(jo, "React");
  await confirm(jo, "😂");
  await sees(jo, "😂 Jo");
  await tap(jo, "Close");
  await game.move(ANN, { type: "defend", play: 1, text: "It folds." });
  await game.request(BOB, "/chat", { text: "It does not." });
  await sees(jo, "It does not.");
  expect(await jo.locator(".talk q").allTextContents()).toEqual([
    "Obviously.",
    "Too big.",
    "This should be good.",
    "It folds.",
    "It does not.",
  ]);
  await inspect(jo, "jury");
  await tap(ann, "Chat, 2 unread");
  await ann.locator("mark").nth(1).waitFor();
  await inspect(ann, "chat");
  await tap(ann, "Close");
  await button(ann, "Chat").waitFor();
  await confirm(jo, "👍 Fits");
  await readPast(ann, "Jo laughed");
  await heading(ann, "stays!");
});

test("my games come first when they need me, can be downloaded, and can be forgotten", async () => {
  const [waiting, needing] = [
    await server.newGame(),
    await server.newGame({ game: "mean", players: ["Bob", "Zoë"] }),
  ];
  const page = await phone(needing.links[0]);
  await heading(page, "Your turn");
  await page.goto(waiting.links[BOB]);
  await confirm(page, "Nudge");
  await button(page, "Tell the group").waitFor();
  await page.goto(server.origin);
  await expect
    .poll(() => page.locator(".listed b").allTextContents())
    .toEqual(["● Your turn", "Waiting for Ann"]);
  await inspect(page, "my-games");
  await page.getByRole("link", { name: "Waiting for Ann" }).click();
  await tap(page, "Swap cards");
  await confirm(page, "Skip my turn");
  await page.getByRole("link", { name: /^Another game needs you: .+ with Zoë/ }).click();
  await heading(page, "Your turn");

  await tap(page, "Menu");
  const downloading = page.waitForEvent("download");
  await tap(page, "Download the game");
  expect(JSON.parse(readFileSync(await (await downloading).path()))).toMatchObject({
    game: "mean",
    table: { hand: [] },
  });
  await surely(page, "Forget this game");
  await expect.poll(() => page.locator(".listed b").allTextContents()).toEqual(["Waiting for Ann"]);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(
    (await needing.view()).id,
  );
  await page.getByRole("link", { name: "Privacy" }).click();
  await heading(page, "What we keep");
  await inspect(page, "privacy");
});

test("“Try it now” deals MEAN! against bots in one tap", async () => {
  const page = await phone("/");
  await pickGame(page, "MEAN!");
  await heading(page, "MEAN!");
  await tap(page, "Try it now");
  await heading(page, "Your turn");
  await sees(page, "Dill, bot");
});

test.each(["pickle", "mean"])(
  "%s shows a pause, a leaver and an ending with no winner",
  async (name) => {
    const game = await server.newGame({ game: name });
    const [ann, cleo] = [await phone(game.links[ANN]), await phone(game.links[CLEO])];
    await game.request(BOB, "/pause", {});
    await heading(ann, "The game is paused");
    await game.request(CLEO, "/leave", {});
    await game.request(BOB, "/resume", {});
    await sees(cleo, "You’re out of this game");
    for (const seat of [ANN, BOB]) await game.request(seat, "/ballot", { kind: "end" });
    await heading(ann, "The game was ended");
    await button(ann, "Play again").waitFor();
    expect(await ann.locator(".confetti").count()).toBe(0);
  },
);

test("in a lobby, a lost link can be replaced or its seat freed, and the page says how long that takes", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"], openSeats: 1, pace: "live" });
  const ann = await phone(game.links[ANN]);
  await menu(ann, "Players");
  await ann.getByRole("button", { name: /Free their seat/ }).waitFor();
  await ann.getByRole("button", { name: /Lost their link/ }).click();
  await sees(ann, "They then have 1 h to object.");
  await inspect(ann, "lobby-players");
  await tap(ann, "Yes, ask");
  await sees(ann, "The old link is given 1 h to object");
  await inspect(ann, "lobby-ballot");
});

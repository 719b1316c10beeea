import { expect, test } from "vitest";
import {
  cards,
  clipboard,
  compose,
  confirm,
  copiedLink,
  handOf,
  heading,
  nameFriends,
  phone,
  pickGame,
  readPast,
  sees,
  server,
  tap,
} from "./harness.ts";
import { inspect } from "./looks.ts";

test("three friends play from the home page to the win, each in their own browser", async () => {
  const loggedBefore = server.output.length;
  const newcomer = { isNew: true };
  const ann = await phone("/", { ...newcomer, guardsTaps: true });
  await sees(ann, "Pickle Party");
  await inspect(ann, "home");
  await pickGame(ann, "In a Pickle");
  await sees(ann, "Put one thing inside another");
  await inspect(ann, "game-intro");
  await nameFriends(ann, "Bob and Cleo");
  await inspect(ann, "new-game");
  await tap(ann, "Deal the cards");
  await sees(ann, "These links work only on this computer");
  const bob = await phone(await copiedLink(ann, "Copy Bob’s link"), newcomer);
  expect(await clipboard(ann)).toMatch(/^Bob, Ann has dealt you into a game of In a Pickle: put/);
  const cleo = await phone(await copiedLink(ann, "Copy Cleo’s link"), newcomer);
  const groupLink = await copiedLink(ann, "Copy the group link");
  await inspect(ann, "share");
  await ann.getByRole("link", { name: "Play as Ann" }).click();

  await heading(ann, "Your turn");
  await expect.poll(() => ann.title()).toMatch(/Your turn/);
  expect(await ann.locator("link[rel=icon]").getAttribute("href")).toBe("/icon-turn.svg");
  await inspect(ann, "first-turn");
  await heading(bob, "This is In a Pickle");
  await sees(bob, "Talk your friends into it");
  await inspect(bob, "intro");
  for (const player of [bob, cleo]) await tap(player, "Got it");
  await heading(bob, "Ann’s turn");
  expect(await bob.locator("link[rel=icon]").getAttribute("href")).toBe("/icon.svg");

  // A challenge that wins.
  const [fallen] = await handOf(ann);
  await compose(ann, { claim: "Trust me on this one." });
  await ann.getByLabel(`Word before ${fallen}`).selectOption("my");
  await inspect(ann, "sentence");
  await confirm(ann, "Play it");
  await heading(ann, "Over to Bob");
  expect(await copiedLink(ann, "Tell the group")).toBe(groupLink);
  expect((await clipboard(ann)).split("\n")).toEqual([
    expect.stringContaining(`my ${fallen}: “Trust me`),
    "Over to Bob.",
    groupLink,
  ]);
  await tap(ann, "Close");
  await inspect(ann, "after");
  await heading(bob, "Does it fit?");
  await inspect(bob, "judge");
  await tap(cleo, "👎 No way");
  await tap(cleo, "Far too big!");
  await inspect(cleo, "reason");
  await confirm(cleo, "Challenge");
  await heading(ann, "You’re challenged!");
  await sees(ann, "Far too big!");
  await ann.getByLabel("Your defence").fill("Not if you fold it.");
  await inspect(ann, "defence");
  await confirm(ann, "Defend it");
  await confirm(cleo, "👎 No way");
  await heading(bob, "Your vote decides");
  await inspect(bob, "vote");
  await confirm(bob, "👎 No way");
  await heading(ann, `${fallen} is out!`);
  await inspect(ann, "verdict");
  for (const player of [ann, bob, cleo]) await readPast(player, `${fallen} is out!`);

  // A challenge that loses.
  await compose(bob);
  await confirm(bob, "Play it");
  await tap(ann, "👎 No way");
  await confirm(ann, "Challenge");
  await tap(bob, "It’s a tiny one.");
  await confirm(bob, "Defend it");
  await heading(cleo, "Your vote");
  await confirm(cleo, "👍 Fits");
  for (const player of [ann, bob, cleo]) await readPast(player, "stays!");

  await server.stop();
  await server.start();

  // An early move, and a Pickle Round that it doesn't reach.
  await tap(bob, "Swap cards");
  await cards(bob).first().click();
  await confirm(bob, "Swap 1 card");
  await tap(bob, "See the table");
  await sees(bob, "The others will see it on your turn");
  await inspect(bob, "early");
  await compose(cleo, { end: "small" });
  await confirm(cleo, "Play it");
  for (const judge of [ann, bob]) await heading(judge, "Does it fit?");
  await tap(ann, "See the table");
  await sees(ann, "Making your move accepts it");
  await compose(ann);
  await inspect(ann, "fourth-card");
  await confirm(ann, "Play it");
  await readPast(bob, "stays!");
  await heading(cleo, "Does it fit?");
  await confirm(bob, "👍 Fits");
  await sees(bob, "came back, because a Pickle Round began");
  await inspect(bob, "round");
  await readPast(cleo, "stays!");
  await confirm(cleo, "Pass early");
  await compose(bob, { row: null });
  await confirm(bob, "Play it");
  await heading(ann, "Does it fit?");
  await confirm(ann, "👍 Fits");
  await heading(ann, "Pickle Round: your go");
  await confirm(ann, "Pass");
  await heading(bob, "You took the row!");
  await inspect(bob, "row-won");
  for (const player of [ann, bob, cleo]) await readPast(player, "took the row!");

  // Bob starts the second round, and nobody goes bigger.
  async function playAndSettle(player, judge, reader) {
    await compose(player, { row: 1 });
    await confirm(player, "Play it");
    await heading(reader, "Does it fit?");
    await confirm(judge, "👍 Fits");
    await readPast(reader, "stays!");
  }
  await playAndSettle(bob, cleo, ann);
  await playAndSettle(cleo, ann, bob);
  await tap(ann, "Swap cards");
  await confirm(ann, "Skip my turn");
  await heading(bob, "Your turn");
  await playAndSettle(bob, cleo, ann);
  for (const player of [cleo, ann]) {
    await heading(player, "Pickle Round: your go");
    await confirm(player, "Pass");
  }
  for (const player of [ann, bob, cleo]) await readPast(player, "took the row!");
  await heading(bob, "You win!");
  await heading(cleo, "Bob wins!");
  await inspect(bob, "win");

  await tap(cleo, "Menu");
  await sees(cleo, "No variants.");
  await inspect(cleo, "menu");
  await tap(cleo.getByRole("dialog"), "Chat");
  await sees(cleo, "The cards were dealt");
  await inspect(cleo, "log");
  await tap(cleo, "Rules");
  await sees(cleo, "Pickle Rounds");
  await inspect(cleo, "rules");
  expect(server.output.slice(loggedBefore)).not.toMatch(/[a-z0-9]{26}|Error/);
}, 300_000);

test("one phone plays every seat, and shows no hand between turns", async () => {
  const page = await phone("/new");
  await tap(page, "A link for each friend");
  await sees(page, "Type your name first");
  await nameFriends(page, "");
  await tap(page, "Deal the cards");
  await sees(page, "Add your friends’ names");
  await page.getByLabel("Who else is playing?").fill("1. Bob\n");
  await page.getByText("Variants").click();
  await page.getByLabel("Four-card hands").check();
  await inspect(page, "variants");
  await tap(page, "Deal the cards");
  await tap(page, "QR code for Bob’s link");
  await page.getByRole("dialog").getByRole("img").waitFor();
  await inspect(page, "qr");

  await page.goto(server.origin);
  await page.getByRole("link", { name: "Ann and Bob" }).click();
  await tap(page, "Play all seats here");
  await tap(page, "I’m Ann: show my hand");
  const [, ...kept] = await handOf(page);
  expect(kept).toHaveLength(3);
  await compose(page);
  await tap(page, "Play it");
  await heading(page, "Pass the phone to Bob");
  expect(await cards(page).count()).toBe(0);
  await inspect(page, "pass-the-phone");
  await tap(page, "I’m Bob: show my hand");
  expect((await handOf(page)).filter((card) => kept.includes(card))).toEqual([]);
});

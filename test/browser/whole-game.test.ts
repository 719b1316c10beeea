import { expect, test } from "vitest";
import {
  banner,
  button,
  cards,
  clipboard,
  compose,
  confirm,
  handOf,
  inspect,
  phone,
  sees,
  server,
  tap,
} from "./harness.ts";

test("three friends play from the home page to the win, each in their own browser", async () => {
  const ann = await phone("/");
  await ann.getByLabel("Who’s playing?").fill("Ann, Bob and Cleo");
  await inspect(ann, "home");
  await tap(ann, "Deal the cards");
  await sees(ann, "These links work only on this computer");
  const copied = async (name) => {
    await tap(ann, name);
    await button(ann, name).waitFor({ state: "detached" });
    return clipboard(ann);
  };
  const bob = await phone(await copied("Copy Bob’s link"));
  const cleo = await phone(await copied("Copy Cleo’s link"));
  const groupLink = await copied("Copy the group link");
  await inspect(ann, "share");
  await ann.getByRole("link", { name: "Play as Ann" }).click();

  await banner(ann, "Your turn");
  await sees(ann, "Tap a card, then a");
  await expect.poll(() => ann.title()).toMatch(/Your turn/);
  expect(await ann.locator("link[rel=icon]").getAttribute("href")).toBe("/icon-turn.svg");
  await inspect(ann, "first-turn");
  await banner(bob, "Ann’s turn");
  expect(await bob.locator("link[rel=icon]").getAttribute("href")).toBe("/icon.svg");

  // A challenge that wins.
  const [fallen] = await handOf(ann);
  await compose(ann, { claim: "Trust me on this one." });
  await ann.getByLabel(`Word before ${fallen}`).selectOption("my");
  await inspect(ann, "composing");
  await confirm(ann, "Play it");
  await tap(ann, "Tell the group");
  await sees(ann, "Paste it in your chat");
  const message = (await clipboard(ann)).split("\n");
  expect(message).toEqual([
    expect.stringContaining(`my ${fallen}: “Trust me`),
    "Over to Bob.",
    groupLink,
  ]);
  await inspect(ann, "played");
  await sees(bob, "Making your move accepts it");
  await inspect(bob, "last-card");
  await confirm(cleo, "Challenge");
  await cleo.getByLabel("Why doesn’t it fit?").fill("It is four hundred miles wide.");
  await inspect(cleo, "reason");
  await confirm(cleo, "Add my reason");
  await banner(ann, "You’re challenged!");
  await ann.getByLabel("Your defence").fill("Not if you fold it.");
  await inspect(ann, "defence");
  await confirm(ann, "Defend it");
  await confirm(cleo, "👎 No way");
  await sees(bob, "Yours is the deciding vote");
  await inspect(bob, "vote");
  await confirm(bob, "👎 No way");
  await sees(ann, `${fallen} is out, 0 for and 2 against`);
  await inspect(ann, "verdict");

  // A challenge that loses.
  await compose(bob);
  await confirm(bob, "Play it");
  await confirm(ann, "Challenge");
  await bob.getByLabel("Your defence").fill("It is a very small one.");
  await confirm(bob, "Defend it");
  await banner(cleo, "Your vote");
  await confirm(cleo, "👍 Fits");
  await sees(ann, "stays!");

  await server.stop();
  await server.start();

  // An early move, and a Pickle Round that it doesn't reach.
  await tap(bob, "Swap cards");
  await cards(bob).first().click();
  await confirm(bob, "Swap 1 card");
  await sees(bob, "is secret until then");
  await inspect(bob, "early");
  await compose(cleo, { end: "small" });
  await confirm(cleo, "Play it");
  await sees(ann, "Making your move accepts it");
  await compose(ann);
  await inspect(ann, "fourth-card");
  await confirm(ann, "Play it");
  await sees(bob, "Your move came back because a Pickle Round began");
  await inspect(bob, "round");
  await confirm(cleo, "Pass early");
  await compose(bob, { row: null });
  await inspect(bob, "round-composing");
  await confirm(bob, "Play it");
  await banner(ann, "Does it fit?");
  await confirm(ann, "👍 Fits");
  await banner(ann, "Pickle Round: your go");
  await confirm(ann, "Pass");
  await sees(bob, "You took the row!");
  await inspect(bob, "row-won");

  // Bob starts the second round, and nobody goes bigger.
  for (const player of [bob, cleo]) {
    await banner(player, "Your turn");
    await compose(player, { row: 1 });
    await confirm(player, "Play it");
  }
  await banner(ann, "Your turn");
  await tap(ann, "Swap cards");
  await confirm(ann, "Skip my turn");
  await banner(bob, "Your turn");
  await compose(bob, { row: 1 });
  await confirm(bob, "Play it");
  for (const player of [cleo, ann]) {
    await banner(player, "Pickle Round: your go");
    await confirm(player, "Pass");
  }
  await banner(bob, "You win!");
  await banner(cleo, "Bob wins!");
  await sees(bob, "The story of the game");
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
  expect(server.output).not.toMatch(/[a-z0-9]{26}|Error/);
}, 300_000);

test("one phone plays every seat, and shows no hand between turns", async () => {
  const page = await phone("/");
  await page.getByLabel("Who’s playing?").fill("Ann");
  await tap(page, "Deal the cards");
  await sees(page, "Add at least 2 names");
  await page.getByLabel("Who’s playing?").fill("1. Ann\n2. Bob\n");
  await page.getByText("Variants").click();
  await page.getByLabel("Four-card hands").check();
  await inspect(page, "variants");
  await tap(page, "Deal the cards");
  await tap(page, "QR code for Bob’s link");
  await inspect(page, "qr");

  await page.goto(server.origin);
  await page.getByRole("link", { name: "Ann and Bob" }).click();
  await page.getByRole("link", { name: "Play all seats here" }).click();
  await tap(page, "I’m Ann: show my hand");
  const [, ...kept] = await handOf(page);
  expect(kept).toHaveLength(3);
  await compose(page);
  await tap(page, "Play it");
  await sees(page, "Pass the phone to Bob");
  expect(await cards(page).count()).toBe(0);
  await inspect(page, "pass-the-phone");
  await tap(page, "I’m Bob: show my hand");
  expect((await handOf(page)).filter((card) => kept.includes(card))).toEqual([]);
});

// Each phone is a browser profile of its own, and the one that comes back has only the invitation.
import { afterAll, describe, expect, test } from "vitest";
import { HOUR } from "../../shared/base/time.ts";
import { MailServer } from "../support/smtp.ts";
import {
  ANN,
  BOB,
  button,
  CLEO,
  cards,
  confirm,
  copiedLink,
  handOf,
  heading,
  phone,
  sees,
  server,
  tap,
  useOwnServer,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";

const NAMES = ["Ann", "Bob", "Cleo", "Dev"];

/** A new browser, on which a player has opened the invitation and tapped their face. */
async function lockedOut(game, name, options) {
  const page = await phone(game.groupLink, options);
  await tap(page, name);
  return page;
}

async function ask(page) {
  await tap(page, /^Ask to be let in/);
  return picturesOn(page);
}

async function picturesOn(page) {
  const pictures = page.locator(".own-pictures");
  await expect.poll(() => pictures.locator("i").count()).toBe(3);
  return (await pictures.innerText()).trim();
}

const handIn = async (game, seat) => (await game.view(seat)).table.hand;

test("a PIN from the lobby gets a player back in one tap and four digits, and her first browser is told", async () => {
  const game = await server.newGame({ players: ["Ann"], openSeats: 2 });
  const chatApp = await phone(game.groupLink);
  await tap(chatApp, "Join");
  await sees(chatApp, "Type your name first");
  await chatApp.getByLabel("Your name").fill("Abuela");
  await tap(chatApp, "Join");
  await tap(chatApp, "Abuela (you)");
  await inspect(chatApp, "face-picker");
  await confirm(chatApp, "🐙");
  await sees(chatApp, "and keep your way back");
  await tap(chatApp, "Set it up");
  await chatApp.getByLabel("Four digits").fill("1234");
  await confirm(chatApp, "Save PIN");
  await sees(chatApp, "too easy to guess");
  await chatApp.getByLabel("Four digits").fill("4 0 7 1");
  // She goes straight on to the next box.
  await chatApp.getByLabel("Your email address").click();
  await sees(chatApp, "Your PIN is set");
  await tap(chatApp, "Close");

  // In the lobby, joining comes first, and her own name leads to her seat.
  const safari = await phone(game.groupLink);
  await safari.getByLabel("Your name").fill("abuela ");
  await tap(safari, "Join");
  await sees(safari, "Abuela already has a seat here. Is that you?");
  await tap(safari, "Yes, that’s me");
  await heading(safari, "Welcome back, Abuela");

  await game.request(null, "/join", { name: "Cleo" });
  const hand = await handOf(chatApp);
  await safari.reload();
  await heading(safari, "Which one are you?");
  await sees(safari, "has begun, and has no room for anyone new");
  expect(await button(safari, "Abuela").locator(".avatar").innerText()).toBe("🐙");
  await expectInView(safari, "which-one");
  await inspect(safari, "which-one");
  await tap(safari, "Ann");
  await heading(safari, "Welcome back, Ann");
  await expect.poll(() => safari.evaluate(() => history.state)).not.toBe(null);
  await safari.goBack();
  await tap(safari, "Abuela");
  await safari.locator("input:focus").waitFor();
  await safari.keyboard.type("4017");
  await sees(safari, "That isn’t Abuela’s PIN. 4 tries are left");
  await expectInView(safari, "wrong-pin");
  await inspect(safari, "wrong-pin");
  await safari.keyboard.type("4071");
  expect(await handOf(safari)).toEqual(hand);

  await heading(chatApp, "Your PIN was used");
  await inspect(chatApp, "pin-used");
  await tap(chatApp, "That was me");
  await safari.goto(game.groupLink);
  expect(await handOf(safari)).toEqual(hand);
});

test("a PIN that has been locked says so to both sides", async () => {
  const game = await server.newGame({ game: "mean" });
  await game.request(BOB, "/pin", { pin: "4071" }, "PUT");
  const page = await lockedOut(game, "Bob");
  for (const pin of ["1000", "2000", "3000", "4000", "5000"])
    await game.request(null, "/back", { seat: BOB, pin }).catch(() => {});
  await sees(page, "Your PIN was turned off after five wrong tries");
  await button(page, /^Ask to be let in/).waitFor();
  const bob = await phone(game.links[BOB]);
  await tap(bob, "Choose a new PIN");
  await bob.getByLabel("Four digits").fill("9035");
  await confirm(bob, "Save PIN");
  await page.getByLabel("Type your PIN").fill("9035");
  await page.getByTitle("Bob, you").waitFor();
});

describe("with a mail server", async () => {
  const smtp = await new MailServer().start();
  useOwnServer({ env: smtp.env });
  afterAll(() => smtp.stop());

  test("one tap mails a player their link, and shows no part of the address", async () => {
    const game = await server.newGame();
    await game.request(CLEO, "/email", { address: "cleo@example.com" }, "PUT");
    const [, token] = /confirm#(\w+)/.exec((await smtp.next("cleo@example.com")).text);
    await server.request("/email/confirm", { body: { token } });
    const page = await lockedOut(game, "Cleo");
    await confirm(page, /^Email me my link/);
    await sees(page, "Look for a mail from Pickle Post");
    expect(await page.content()).not.toMatch(/cleo@|example\.com/);
    const { html } = await smtp.next("cleo@example.com");
    await page.goto(/href="([^"]+)"[^>]*>Back to my seat/.exec(html)[1]);
    await heading(page, "You’re back in");
    await tap(page, "Not now");
    expect(await handOf(page)).toEqual(await handIn(game, CLEO));
  });
});

test("her other browser lets her in at once, and an impostor who asked first gets a no", async () => {
  const game = await server.newGame({ game: "party" });
  const [impostor, page] = [await lockedOut(game, "Bob"), await lockedOut(game, "Bob")];
  await expectInView(page, "ways-back");
  await ask(impostor);
  const pictures = await ask(page);
  const old = await phone(game.links[BOB]);
  await heading(old, "Is this you?");
  await sees(old, "There are 2 requests");
  await confirm(old, pictures);
  await sees(impostor, "Another request for this seat");
  await tap(page, "Not now");
  expect(await handOf(page)).toEqual(await handOf(old));

  const theirs = await ask(impostor);
  await old.locator(".picture-sets button", { hasNotText: theirs }).first().click();
  await heading(old, "Those weren’t the pictures");
  await sees(impostor, "said no or picked the wrong pictures");
});

test("after a friend's slip she asks again, and a friend in a strange browser is told how to help", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"], openSeats: 1 });
  const [ann, page] = [await phone(game.links[ANN]), await phone(game.groupLink)];
  await tap(page, "I’m already in");
  await tap(page, "Bob");
  const first = await ask(page);
  await sees(page, "Once one has picked them out, you get a new link here, within 24 h");
  await sees(await phone(await copiedLink(page, "Send them to the group")), "To help Bob, open");
  await ann.locator(".picture-sets button", { hasNotText: first }).first().click();
  await sees(ann, "Those weren’t the pictures, so that counts as a no");
  // On a slow line, the socket tells of the withdrawal first.
  await page.route("**/back", async (route) => {
    if (route.request().method() !== "DELETE") return route.continue();
    const response = await route.fetch();
    await page.waitForTimeout(300);
    expect(await button(page, "Ask again").count()).toBe(1);
    await route.fulfill({ response });
  });
  await tap(page, "Ask again");
  await heading(page, "Your pictures, Bob");
  await confirm(ann, await picturesOn(page));
  await heading(page, "Ann has said yes");
  await sees(page, "Your seat opens here in 24 h");
  await expectInView(page, "friends-agreed");
  await inspect(page, "friends-agreed");
});

test("two friends let her in from the chat's message, though she has closed the page meanwhile", async () => {
  const game = await server.newGame({ players: NAMES });
  const hand = await handIn(game, BOB);
  const [ann, cleo, lost] = await Promise.all(
    [ANN, CLEO, BOB].map((seat) => phone(game.links[seat])),
  );
  await Promise.all([ann, cleo, lost].map(handOf));
  await lost.goto("about:blank");
  const page = await lockedOut(game, "Bob");
  const pictures = await ask(page);
  const posted = await copiedLink(page, "Send them to the group");
  await expectInView(page, "asking");
  await inspect(page, "asking");

  await confirm(ann, pictures);
  await sees(ann, "you have said yes");
  await sees(page, "Ann says yes. One more will do it.");
  await cleo.goto(posted);
  await heading(cleo, "Is this Bob?");
  await expectInView(cleo, "vouch");
  await inspect(cleo, "vouch");
  await confirm(cleo, pictures);
  await heading(page, "Ann and Cleo have said yes");
  await page.goto("about:blank");
  await game.restoreWith(({ seatRequests: [request] }) => {
    request.askedAt -= HOUR;
    request.effectiveAt -= HOUR;
  });
  await page.goto(game.groupLink);
  await tap(page, "Not now");
  expect(await handOf(page)).toEqual(hand);

  // The old browser gets the game, the cause and the way back.
  await lost.goto(game.groupLink);
  await heading(lost, "Which one are you?");
  await sees(lost, "Friends let you back in");
  await expectInView(lost, "link-stopped");
});

test("a request goes along to the next game, from the first invitation, in the asker's language", async () => {
  const game = await server.newGame({ game: "mean" });
  for (const seat of [ANN, BOB]) await game.request(seat, "/ballot", { kind: "end" });
  const page = await lockedOut(game, "Cleo", { locale: "de" });
  await tap(page, /^Um Einlass bitten/);
  await sees(page, /Schick sie den anderen/);
  await expect.poll(async () => (await game.view()).requests).toHaveLength(1);
  await expectInView(page, "asking-de");
  const pictures = await picturesOn(page);
  await game.request(ANN, "/rematch", { game: "pickle" });
  const old = await phone((await game.request(CLEO, "/rematch")).link);
  await confirm(old, pictures);
  await page.getByTitle("Cleo, du").waitFor();
  expect(page.url()).toBe(old.url());
});

test("a maker who opens a friend's link is asked first, and stays herself", async () => {
  const game = await server.newGame();
  const page = await phone(game.links[ANN]);
  await heading(page, "Your turn");
  await page.goto(game.links[BOB]);
  await heading(page, "This is Bob’s link");
  expect(await cards(page).count()).toBe(0);
  await inspect(page, "whose-link");
  await tap(page, "Show Bob’s hand this once");
  expect(await handOf(page)).toEqual(await handIn(game, BOB));
  await page.goto(game.groupLink);
  await page.getByTitle("Ann, you").waitFor();
  await page.goto(server.origin);
  await page.getByRole("link", { name: "Your turn" }).waitFor();
  await page.getByRole("link", { name: "Open it as Bob" }).click();
  await tap(page, "I’m Bob: remember me here");
  await page.getByTitle("Bob, you").waitFor();
  await page.goto(game.groupLink);
  await page.getByTitle("Bob, you").waitFor();
});

test("a friend who plays again from her phone doesn't take it over in the next game", async () => {
  const game = await server.newGame();
  for (const seat of [ANN, BOB]) await game.request(seat, "/ballot", { kind: "end" });
  const page = await phone(game.links[ANN]);
  await expect.poll(async () => (await game.view(ANN)).yours.hasSeenResult).toBe(true);
  await page.goto(game.links[BOB]);
  await tap(page, "Show Bob’s hand this once");
  await tap(page, "Play again");
  await heading(page, "This is Bob’s link");
  await page.goto(game.groupLink);
  await heading(page, "Bob’s turn");
});

test("a juror who was refused is told so, and someone who is just watching is not asked again", async () => {
  const game = await server.newGame({ players: ["Ann", "Bob"], options: { jury: true } });
  const jo = await phone(game.groupLink);
  await tap(jo, "I’m new");
  await jo.getByLabel("Your name").fill("Jo");
  await tap(jo, "Ask");
  await sees(jo, "You’ve asked to be a juror");
  const [{ target }] = (await game.view()).ballots;
  await game.request(ANN, "/ballot", { kind: "admit", target, agree: false });
  await sees(jo, "asked to join the jury, and was not admitted");
  await tap(jo, "Just watching");
  await jo.reload();
  await sees(jo, "You’re watching");
  await tap(jo, "Are you playing?");
  await heading(jo, "Which one are you?");
});

test("“Copy it” copies the player's own link, and a long name stays whole in the lobby", async () => {
  const game = await server.newGame({ players: ["Bartholomew"], openSeats: 3 });
  const page = await phone(game.groupLink);
  await page.getByLabel("Your name").fill("Bob");
  await tap(page, "Join");
  await tap(page, "No thanks");
  expect(await copiedLink(page, "Copy it")).toBe(page.url());
  const name = page.locator(".chairs li > span:not(.avatar)", { hasText: "Bartholomew" });
  expect((await name.boundingBox()).height).toBeLessThan(30);
  await name.getByRole("img", { name: "no alerts" }).waitFor();
});

test("the game's screen offers the next step for a late player, and then for their seat", async () => {
  const game = await server.newGame({ game: "mean" });
  await game.runOutOfTime();
  const bob = await phone(game.links[BOB]);
  await tap(bob, "⏰ Ann is late: what now?");
  await tap(bob, "Ann: Offer their seat");
  await confirm(bob, "Yes, ask");
  await game.request(CLEO, "/ballot", { kind: "offer", target: ANN });
  await tap(bob, "🪑 Fill Ann’s seat");
  expect(await copiedLink(bob, "Invite someone to the open seat")).toBe(game.groupLink);
});

test("chat that is read on one device is read on the other", async () => {
  const game = await server.newGame();
  await game.request(ANN, "/chat", { text: "Hello" });
  const [one, other] = [await phone(game.links[BOB]), await phone(game.links[BOB])];
  await button(other, "Chat, 1 unread").waitFor();
  await tap(one, "Chat, 1 unread");
  await button(other, "Chat").waitFor();
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { briskMove } from "../support/players.ts";
import { seeded } from "../support/random.ts";
import { ServedGame } from "../support/server.ts";
import { visit } from "./daily-visit.ts";
import {
  ANN,
  BOB,
  clipboard,
  confirm,
  copiedLink,
  heading,
  LAN_HOST,
  menu,
  phone,
  pickGame,
  sees,
  server,
  tap,
} from "./harness.ts";
import { expectInView, expectOnScreen, inspect, TELEVISION } from "./looks.ts";

/** These seats judge and play through the API, and the day ends. */
async function playDays(game, count, seats) {
  const random = seeded(1);
  for (const _ of range(count)) {
    for (const seat of seats) {
      let view = await game.view(seat);
      while (!view.table.choice) view = await game.move(seat, briskMove(view, random));
    }
    await game.runOutOfTime();
  }
}

/** Holds each kind of screen to the usual looks, the first time that it is seen. */
function inspecting(page, seen = new Set()) {
  return async (kind) => {
    if (!seen.has(kind)) await inspect(page, `daily-${kind}`);
    seen.add(kind);
  };
}

test("a couple goes from the home page through their guesses to a poster and the album", async () => {
  const ann = await phone("/", { timezoneId: "Asia/Kathmandu" });
  await pickGame(ann, "Daily Pickle");
  await ann.getByLabel("Your name").fill("Ann");
  await tap(ann, "Invite the group chat");
  await ann.getByLabel("A new question each day at").fill("06:30");
  await tap(ann, "Deal the cards");
  const look = inspecting(ann, new Set(["sentence"]));
  await visit(ann, { claim: "Xyzzy", look });
  const groupLink = await copiedLink(ann, "Invite the others");
  expect(await clipboard(ann)).toMatch(/^Today: What can hold .*\nToday’s twist: say it /);
  expect(await clipboard(ann)).not.toMatch("Xyzzy");
  await ann.keyboard.press("Escape");

  const bob = await phone(groupLink);
  await bob.getByLabel("Your name").fill("Bob");
  await tap(bob, "Join");
  await heading(bob, "Day 1 of 7");
  await expectInView(bob, "daily-question");
  await visit(bob, { blank: "Gran’s handbag" });
  const game = new ServedGame(server, [ann.url(), bob.url()], groupLink);
  expect(new Date((await game.view()).deadline).toISOString()).toMatch("T00:45:00");

  await game.runOutOfTime();
  await heading(bob, /What did .?Ann.? play/);
  expect(await bob.content()).not.toMatch("Xyzzy");
  await inspect(bob, "daily-guess");
  expect(await visit(bob)).toEqual(["guess", "answer", "table", "sentence", "waiting"]);
  await sees(ann, "Gran’s handbag");
  expect(await visit(ann, { passes: true, look })).toEqual(["answer", "table", "waiting"]);

  await game.runOutOfTime();
  await sees(ann, /Bob.? laughed/);
  await inspect(ann, "daily-guessed");
  await tap(ann, "Carry on");
  await ann.goto("about:blank");
  await playDays(game, 6, [ANN, BOB]);
  await ann.goto(game.links[ANN]);
  await ann.locator(".screen").waitFor();
  if (await ann.locator(".highlight-screen").isVisible())
    await tap(ann, /^(Skip to now|Carry on)$/);
  await heading(ann, /\d+ of 12 guessed right/);
  await inspect(ann, "daily-poster");
  expect(await copiedLink(ann, "Send to the group")).toBe(groupLink);
  expect(await clipboard(ann)).toMatch(/^Week 1 · 🔥 8 days running\n\d+ of 12/);
  await ann.keyboard.press("Escape");
  await tap(ann, "The album");
  await sees(ann, "Share week 1");
  await inspect(ann, "daily-album");
}, 180_000);

test("a large family votes six at a time, beside the big screen", async () => {
  const players = range(9).map((seat) => `Cousin ${seat}`);
  const game = await server.newGame({ game: "daily", players });
  await playDays(game, 1, range(9));
  const tv = await phone(`${game.groupLink}/screen`, TELEVISION);
  await heading(tv, "Which is your favourite?");
  await expectOnScreen(tv, "daily-vote");
  const page = await phone(game.links[ANN]);
  await heading(page, "Pick up to 2");
  const shown = () => page.locator(".ballot .sentence").allInnerTexts();
  const first = await shown();
  await tap(page, "3 more");
  await expect.poll(shown).toHaveLength(3);
  expect(new Set([...first, ...(await shown())]).size).toBe(9);
  await page.locator(".star").first().click();
  await confirm(page, "Done, now my card");
  await heading(page, "Day 2 of 7");

  await game.runOutOfTime();
  for (const screen of [page, tv]) await heading(screen, "The winning joke");
  await expectOnScreen(tv, "daily-winner");
  await tap(page, "See who played all 9");
  await expect.poll(() => page.locator(".revealed > li").count()).toBe(9);
});

test("a blank's word outlives a reload, and a card that the day's end overtakes is owned up to", async () => {
  const game = await server.newGame({ game: "daily" });
  await game.move(BOB, { type: "pass", step: 1 });
  const page = await phone(game.links[ANN]);
  await page.getByText("Your own").click();
  await page.locator("main .field").fill("Teapot");
  await page.reload();
  await tap(page, "Next");
  await heading(page, "Talk them into it");
  await game.runOutOfTime();
  await sees(page, /The day ended before you played .?Teapot/);
  await tap(page, "Carry on");
  await heading(page, "Day 2 of 7");
});

test("the calendar reminder holds the group link, and works on a home network", async () => {
  const game = await server.newGame({ game: "daily" });
  const page = await phone(game.links[ANN].replace("127.0.0.1", LAN_HOST));
  await menu(page, "Alerts");
  await page.getByLabel("Time of the reminder").fill("19:15");
  const download = page.waitForEvent("download");
  await tap(page, "Remind me daily");
  const file = readFileSync(await (await download).path(), "utf8").replace(/\r\n\s/g, "");
  for (const line of [/^DTSTART:\d{8}T191500$/, /^RRULE:FREQ=DAILY$/, /^TRIGGER:-PT1M$/])
    expect(file.split("\r\n")).toContainEqual(expect.stringMatching(line));
  const secretOf = (link) => link.split("#")[1];
  expect(file).toContain(secretOf(game.groupLink));
  expect(file).not.toContain(secretOf(game.links[ANN]));
});

test("the talk starts with the latest days, and goes back when asked", async () => {
  const game = await server.newGame({ game: "daily" });
  for (const turn of range(204)) await game.request(turn % 3, turn % 2 ? "/open" : "/close", {});
  const page = await phone(game.links[ANN]);
  await menu(page, "Chat");
  const lines = () => page.locator(".log > li").count();
  await expect.poll(lines).toBe(200);
  await tap(page, "Show earlier days");
  await expect.poll(lines).toBe((await game.view()).logLength);
});

// The page is opened at 127.0.0.1, which no other device can reach.

import { encode } from "uqr";
import { describe, expect, test } from "vitest";
import {
  ANN,
  compose,
  confirm,
  copiedLink,
  heading,
  LAN_HOST,
  menu,
  nameFriends,
  phone,
  sees,
  server,
  surely,
  tap,
  useOwnServer,
} from "./harness.ts";
import { expectInView, inspect } from "./looks.ts";

const SITE = "https://games.example.com";
const ONLY_HERE = "These links work only on this computer";
const TELEVISION = { viewport: { width: 1280, height: 720 } };

const here = (link) => link.replace(SITE, server.origin);
const notes = (page) => page.getByText(ONLY_HERE).count();

async function expectQrOf(page, link) {
  const path = await page.locator(".qr path").last().getAttribute("d");
  const squares = [...path.matchAll(/M(\d+) (\d+)/g)].map(([, x, y]) => `${x} ${y}`);
  const { data } = encode(link, { ecc: "M", border: 4 });
  expect(squares).toEqual(
    data.flatMap((row, y) => row.flatMap((dark, x) => (dark ? `${x} ${y}` : []))),
  );
}

test("with no address that others can reach, the page says so and stops nothing", async () => {
  const game = await server.newGame({ players: ["Ann"], openSeats: 1 });
  const page = await phone(game.links[ANN]);
  await sees(page, ONLY_HERE);
  await expectInView(page, "lobby-only-here");
  expect(await copiedLink(page, "Invite the group")).toBe(game.groupLink);
  expect(await notes(page)).toBe(1);
  const television = await phone(`${game.groupLink}/screen`, TELEVISION);
  await sees(television, ONLY_HERE);
  if (process.env.SCREENSHOTS)
    await television.screenshot({ path: `${process.env.SCREENSHOTS}/tv-only-here.png` });

  const byName = await phone(game.links[ANN].replace("127.0.0.1", LAN_HOST));
  await heading(byName, "1 seat to fill");
  expect(await notes(byName)).toBe(0);

  await game.request(null, "/join", { name: "Bob" });
  await compose(page);
  await confirm(page, "Play it");
  expect(await copiedLink(page, "Tell the group")).toBe(game.groupLink);
  await tap(page, "Close");
  await sees(page, ONLY_HERE);
  await inspect(page, "told-only-here");
});

describe("with PUBLIC_URL", () => {
  useOwnServer({ env: { PUBLIC_URL: SITE } });

  test("links for others use it, and the page itself stays where it is", async () => {
    const lobby = await server.newGame({ players: ["Ann", "Bob"], openSeats: 1 });
    expect(lobby.groupLink).toContain(SITE);
    const page = await phone(here(lobby.links[ANN]));
    expect(await copiedLink(page, "Invite the group")).toBe(lobby.groupLink);
    expect(await page.getByRole("link", { name: "Big screen" }).getAttribute("href")).toBe(
      `${lobby.groupLink}/screen`,
    );
    const television = await phone(`${here(lobby.links[ANN])}/screen`, TELEVISION);
    await expectQrOf(television, lobby.groupLink);
    expect(television.url()).toBe(`${here(lobby.groupLink)}/screen`);
    expect((await notes(page)) + (await notes(television))).toBe(0);
    await menu(page, "Players");
    await surely(page, "Leave the game");
    await expect.poll(() => page.url()).toBe(here(lobby.groupLink));

    await page.goto(server.origin);
    await nameFriends(page, "Bob");
    await tap(page, "Deal the cards");
    const bobs = await copiedLink(page, "Copy Bob’s link");
    const group = await copiedLink(page, "Copy the group link");
    expect([bobs, group].map((link) => new URL(link).origin)).toEqual([SITE, SITE]);
    await tap(page, "QR code for Bob’s link");
    await expectQrOf(page, bobs);
    await tap(page, "Close");
    await page.getByRole("link", { name: "Play as Ann" }).click();
    await compose(page);
    await confirm(page, "Play it");
    expect(await copiedLink(page, "Tell the group")).toBe(group);
    await tap(page, "Close");
    await tap(page, "Menu");
    expect(await copiedLink(page, "Copy my own link")).toBe(
      page.url().replace(server.origin, SITE),
    );
    expect(await notes(page)).toBe(0);
  });
});

import { expect, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { range } from "../../shared/base/lists.ts";
import { ANN, compose, heading, nameFriends, phone, sees, server, tap } from "./harness.ts";
import { inspect } from "./looks.ts";

test("a spreadsheet and a pack are previewed, then dealt", async () => {
  const page = await phone("/");
  await nameFriends(page, "Bob");
  await page.getByText("Your own words").click();
  const record = `Word;Meaning\r\nCafé;coffee\r\nCAFÉ;\r\n<b>Gran</b>;\r\n${"W".repeat(41)};`;
  const buffer = Buffer.from(record, "latin1");
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "words.csv", mimeType: "text/csv", buffer });
  await page.getByLabel(/^Western European/).check();
  await sees(page, "2 words understood");
  const items = (name) => page.getByRole("list", { name }).getByRole("listitem").allTextContents();
  expect(await items("Your words")).toEqual(["Café", "Gran"]);
  expect(await items("Left out")).toContain("Already in the list: “CAFÉ”");
  await page.getByLabel("Only our words").check();
  await sees(page, "Too few words: 2 players need at least 14");
  await inspect(page, "own-words");

  await tap(page, "+ Little ones");
  await sees(page, "69 words");
  await page.getByLabel("Relaxed").check();
  await page.goBack();
  await page.getByRole("link", { name: "Read the rules" }).click();
  await heading(page, "How to play");
  await page.goBack();
  await tap(page, "A link for each friend");
  await sees(page, "69 words");
  expect(await page.getByLabel("Relaxed").isChecked()).toBe(true);
  // The page moves on as soon as it has the answer, so the answer is read on its way.
  const made = Promise.withResolvers();
  await page.route("**/api/games", async (route) => {
    const response = await route.fetch();
    made.resolve(await response.json());
    await route.fulfill({ response });
  });
  await tap(page, "Deal the cards");
  const { id, secret } = readLink((await made.promise).groupLink);
  const { table } = await server.request(`/games/${id}`, { secret });
  expect(table).toMatchObject({ wordCount: 69, drawPile: 69 - 14 });
  await page.unrouteAll({ behavior: "wait" });

  // The next game starts from the same choices, and its closed section says so.
  await page.waitForURL(/share/);
  await page.goto(`${server.origin}/new/links`);
  await sees(page, "Your own words only our 69 words");
});

test("long and odd words stay text, and fit the table and the story", async () => {
  const words = range(10).flatMap((n) => [
    `${n}`.padEnd(40, "W"),
    `<img src=${n} onerror=alert(1)>`,
    `ليلى ${n}`,
  ]);
  const options = { words, onlyOurWords: true, rowsToWin: 1 };
  const game = await server.newGame({ players: ["Ann", "Bob"], options });
  const page = await phone(game.links[ANN]);
  await compose(page);
  await inspect(page, "odd-words");
  await tap(page, "Back");
  await inspect(page, "odd-table");
  await game.playUntil(({ status }) => status === "over");
  await page.goto(game.groupLink);
  await tap(page, /Skip to now|Carry on/);
  await tap(page, "Read the story");
  await page.getByRole("article").locator(".joke-line").first().waitFor();
  await inspect(page, "odd-story");
  expect(await page.locator("main img").count()).toBe(0);
});

import { expect, test } from "vitest";
import { ANN, BOB, button, CLEO, confirm, heading, menu, phone, sees, server } from "./harness.ts";
import { inspect } from "./looks.ts";

test("a player closes the table, and a latecomer is told that they have no say yet", async () => {
  const game = await server.newGame({ game: "party" });
  const { link } = await game.request(null, "/join", { name: "Dev" });
  const [ann, dev] = [await phone(game.links[ANN]), await phone(link)];
  for (const page of [ann, dev]) await menu(page, "Players");
  await confirm(ann, "Close the table to newcomers");
  await button(ann, "Let newcomers in again").waitFor();
  expect((await game.view()).takesLatecomers).toBe(false);
  await inspect(ann, "closed-table");

  await button(dev, "Close the table to newcomers").waitFor({ state: "detached" });
  await sees(dev, "once you have taken part in two steps");
  expect(await button(dev, /Ask to end|Let newcomers|Lost their link/).count()).toBe(0);
  await inspect(dev, "no-say-yet");

  for (const seat of [ANN, BOB]) await game.request(seat, "/ballot", { kind: "end" });
  await game.request(ANN, "/rematch", {});
  await dev.reload();
  await dev.getByRole("link", { name: "Go to Pickle Party" }).click();
  await sees(dev, "has no room for anyone new");
});

test("the player of a step's only entry carries on like any voter", async () => {
  const game = await server.newGame({ game: "party" });
  const [card] = (await game.view(ANN)).table.hand;
  await game.move(ANN, { type: "play", step: 1, card, row: 0, claim: "It folds." });
  for (const seat of [BOB, CLEO]) await game.move(seat, { type: "pass", step: 1 });
  const page = await phone(game.links[ANN]);
  await heading(page, "Yours is the only card");
  await inspect(page, "only-entry");
  await confirm(page, "Carry on");
  await heading(page, "Go bigger");
});

test("a bot's entry says that it is one", async () => {
  const game = await server.newGame({ game: "party", players: ["Ann", "Bob"], bots: 1 });
  await game.restoreWith(({ state }) => {
    const entry = {
      card: "Ant",
      row: 0,
      end: "small",
      modifier: "an",
      neighbourModifier: "",
      preposition: "in",
    };
    state.step = 2;
    state.entries = [
      { ...entry, n: 1, seat: CLEO, claim: { say: "bots.it" } },
      { ...entry, n: 2, seat: BOB, claim: "Typed by hand." },
    ];
  });
  const page = await phone(game.links[ANN]);
  await heading(page, "Pick your favourite");
  const entries = await page.locator(".joke-line").allInnerTexts();
  expect(entries.map((text) => text.includes("A bot’s card"))).toEqual([true, false]);
  await inspect(page, "bots-entry");
});

import { expect, test } from "vitest";
import {
  ANN,
  BOB,
  compose,
  confirm,
  heading,
  LAN_HOST,
  phone,
  sees,
  server,
  tap,
  useOwnServer,
} from "./harness.ts";

useOwnServer({ flags: ["--host", "0.0.0.0"] });

test("over plain HTTP, players can move, watch live, copy and chat, and hear why push is off", async () => {
  const origin = `http://${LAN_HOST}:${server.port}`;
  const home = await phone(origin, { permissions: [] });
  expect(await home.evaluate(() => isSecureContext)).toBe(false);
  expect(await home.evaluate(() => "serviceWorker" in navigator)).toBe(false);
  const { seats, groupLink } = await home.evaluate(async () => {
    const body = JSON.stringify({ game: "pickle", players: ["Ann", "Bob", "Cleo"] });
    return (await fetch("/api/games", { method: "POST", body })).json();
  });
  expect(groupLink).toContain(`${origin}/g/`);

  const frames = [];
  const ann = await phone(seats[ANN].link, { permissions: [] });
  const bob = await phone(seats[BOB].link, {
    permissions: [],
    before: (page) =>
      page.on("websocket", (socket) =>
        socket.on("framereceived", ({ payload }) => frames.push(payload)),
      ),
  });
  await heading(bob, "Ann’s turn");
  await compose(ann, { claim: "Across the room." });
  await confirm(ann, "Play it");
  await heading(bob, "Does it fit?");
  await expect.poll(() => frames.join()).toContain("Across the room.");

  await tap(ann, "Tell the group");
  await sees(ann, "The words are copied");
  await tap(ann, "Close");
  await tap(ann, "Chat");
  const field = ann.getByLabel("Say something");
  await field.press("ControlOrMeta+v");
  expect(await field.inputValue()).toContain(groupLink);
  await field.fill("Hello from the sofa");
  await confirm(ann, "Send");
  await expect.poll(() => frames.join()).toContain("Hello from the sofa");

  await tap(ann, "Alerts");
  await sees(ann, "only allow notifications from an HTTPS site");
});

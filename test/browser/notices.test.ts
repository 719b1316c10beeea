import { readdirSync, readFileSync } from "node:fs";
import PostalMime from "postal-mime";
import { afterAll, expect, test } from "vitest";
import { Authority } from "../support/certificates.ts";
import { Server } from "../support/server.ts";
import { MailServer } from "../support/smtp.ts";
import {
  ANN,
  BOB,
  button,
  compose,
  confirm,
  heading,
  phone,
  sees,
  server,
  tap,
  useOwnServer,
} from "./harness.ts";
import { inspect } from "./looks.ts";

const authority = new Authority();
const smtp = await new MailServer({ ...authority.issue("localhost"), secure: true }).start();
useOwnServer({ env: { ...smtp.env, NODE_EXTRA_CA_CERTS: authority.file } });
afterAll(async () => {
  await smtp.stop();
  authority.remove();
});

/** Shows a mail as a phone would, and returns the page. */
async function openMail({ html }) {
  const before = (page) =>
    page.route("**/mail", (route) => route.fulfill({ contentType: "text/html", body: html }));
  return phone("/mail", { before });
}

async function enterAddress(page, address) {
  await page
    .getByRole("textbox", { name: /address$/ })
    .first()
    .fill(address);
  await confirm(page, "Email me");
}

test("from typing an address to making the move from a mail that came over TLS, and unsubscribing", async () => {
  const game = await server.newGame();
  const bob = await phone(game.links[BOB]);
  await tap(bob, "🔔 Tell me when");
  await enterAddress(bob, "bob@nowhere.example");
  await sees(bob, "The mail server refused this address");
  await inspect(bob, "alerts-failed");
  await enterAddress(bob, " Bob <Bob+games@Example.com> ");
  await sees(bob, "Tap the button in the mail that we sent to bob+games@example.com");

  const confirmation = await smtp.next("bob+games@example.com");
  await inspect(await openMail(confirmation), "mail-confirm");
  const [link] = /http\S+/.exec(confirmation.text);
  const scanner = await phone(link);
  await button(scanner, "Yes, email me").waitFor();
  await inspect(scanner, "confirm");
  expect((await game.request(BOB, "/notices")).email.confirmed).toBe(false);
  const tab = await bob.context().newPage();
  await tab.goto(link);
  await heading(tab, "You’re all set");
  await tap(scanner, "Yes, email me");
  await sees(scanner, "Your game is in another browser");
  await bob.bringToFront();
  await sees(bob, "Mail goes to");
  await bob.getByLabel("Keep quiet at night").click();
  await bob.getByLabel("Until").waitFor();
  await inspect(bob, "alerts");
  await bob.getByLabel("Keep quiet at night").click();
  await bob.getByLabel("Until").waitFor({ state: "detached" });

  await game.play(ANN, { claim: "It folds up small." });
  await game.sendMailNow();
  const notice = await smtp.next("bob+games@example.com");
  expect(notice.from.address).toBe("games@example.com");
  const mail = await openMail(notice);
  await mail.getByText("It folds up small.", { exact: true }).waitFor();
  await inspect(mail, "mail-turn");
  await mail.getByRole("link", { name: "Play a card" }).click();
  await compose(mail);
  await confirm(mail, "Play it");
  expect((await game.view()).table.open.seat).toBe(BOB);

  // The next game takes one tap, and the home page can mail both links.
  const next = await server.newGame();
  await bob.goto(next.links[BOB]);
  await tap(bob, "🔔 Tell me when");
  await tap(bob, "Email me at bob+games@example.com");
  await sees(bob, "Mail goes to");
  await bob.goto(server.origin);
  await bob.getByLabel("Your email address").fill("bob+games@example.com");
  await tap(bob, "Email me my links");
  await sees(bob, "look in its inbox");
  await expect
    .poll(() => smtp.mails.find(({ text }) => text.includes(next.links[BOB]))?.text)
    .toContain(game.links[BOB]);

  await bob.goto(/http\S+unsubscribe\S+/.exec(notice.text)[0]);
  await inspect(bob, "unsubscribe");
  await tap(bob, "Unsubscribe");
  await heading(bob, "You’re unsubscribed");
  await bob.goto(next.links[BOB]);
  await tap(bob, "🔔 Tell me when");
  await sees(bob, "Mail is off, because you unsubscribed.");
  await inspect(bob, "alerts-unsubscribed");
  await tap(bob, "Email me at bob+games@example.com");
  await sees(bob, "the mail that we sent");
  expect(new Set(smtp.logins)).toEqual(new Set(["encrypted"]));
  expect(server.output).not.toMatch(/example\.com|nowhere|p@ss|p%40ss/);
});

test("open panels drop a void pass, and take up a new one from another tab", async () => {
  const address = "twice@example.com";
  const games = [await server.newGame(), await server.newGame(), await server.newGame()];
  const confirmLink = async () => /http\S+/.exec((await smtp.next(address)).text)[0];
  const context = (await phone("/")).context();
  const [first, second, third, mailTab] = await Promise.all(
    [0, 1, 2, 3].map(() => context.newPage()),
  );
  for (const [index, page] of [first, second, third].entries()) {
    await page.goto(games[index].links[BOB]);
    await tap(page, "🔔 Tell me when");
  }
  await enterAddress(first, address);
  await mailTab.goto(await confirmLink());
  await button(third, `Email me at ${address}`).waitFor();
  await tap(second, `Email me at ${address}`);
  await sees(second, "Mail goes to");

  // Unsubscribing elsewhere voids the pass, and this browser doesn't hear of it.
  await tap(first, "Send me a test");
  const [, token] = /unsubscribe\S*?[#=](\w+)/.exec((await smtp.next(address)).text);
  await server.request(`/email/unsubscribe?token=${token}`, { method: "POST" });
  for (const page of [first, second]) await sees(page, "Mail is off, because you unsubscribed.");
  await tap(first, `Email me at ${address}`);
  const link = await confirmLink();
  await button(third, `Email me at ${address}`).waitFor({ state: "detached" });
  await tap(second, `Email me at ${address}`);
  await sees(second, "the mail that we sent");

  await (await context.newPage()).goto(link);
  for (const page of [first, second]) await sees(page, "Mail goes to");
  await tap(third, `Email me at ${address}`);
  await sees(third, "Mail goes to");
});

test("asking for links says the same true thing, sent or not", async () => {
  const game = await server.newGame();
  const address = "lost@example.com";
  await game.request(BOB, "/email", { address }, "PUT");
  const page = await phone(/http\S+/.exec((await smtp.next(address)).text)[0]);
  await tap(page, "Yes, email me");
  const limit = /only a few times a day, so if nothing new comes, use an earlier mail/;
  await confirm(page, "Email me my link now");
  await sees(page, limit);
  await page.goto(server.origin);
  const said = new Set();
  for (const typed of [address, address, address, "stranger@example.com"]) {
    await page.getByLabel("Your email address").fill(typed);
    await confirm(page, "Email me my links");
    said.add(await page.getByText(limit).textContent());
  }
  expect([...said]).toEqual([expect.not.stringMatching(/on the way|sent/)]);
});

test("a mail server that is down for three turns sends one true notice when it is back", async () => {
  const game = await server.newGame({ pace: { turnSeconds: 3600, voteSeconds: 3600 } });
  await game.request(BOB, "/email", { address: "late@example.com" }, "PUT");
  const [, token] = /#(\w+)/.exec((await smtp.next("late@example.com")).text);
  await server.request("/email/confirm", { body: { token } });
  await smtp.stop();
  for (const seat of [0, 1, 2, 0]) await game.move(seat, { type: "exchange", cards: [] });
  await game.request(BOB, "/notices/test", {});
  await expect
    .poll(async () => (await game.request(BOB, "/notices")).email.failure)
    .toMatch("couldn't be reached");
  await smtp.start();
  await game.sendMailNow();
  expect((await smtp.next("late@example.com")).text).toMatch(
    /^Your turn\n[\s\S]*\n- Bob skipped.*\n- Cleo skipped.*\n- Ann skipped/,
  );
  await expect.poll(async () => (await game.view(BOB)).yours.notices).toBe("on");
  expect(smtp.mails.filter(({ to }) => to[0].address === "late@example.com")).toEqual([]);
});

test("a test says how it went in one message, beside its address", async () => {
  const game = await server.newGame();
  await game.request(BOB, "/email", { address: "test@example.com" }, "PUT");
  const [, token] = /#(\w+)/.exec((await smtp.next("test@example.com")).text);
  await server.request("/email/confirm", { body: { token } });
  const page = await phone(game.links[BOB]);
  await tap(page, "Menu");
  await tap(page, "Alerts");
  const said = () => page.getByRole("dialog").locator(".note").allTextContents();
  await smtp.stop();
  await tap(page, "Send me a test");
  await expect.poll(said).toEqual([expect.stringMatching(/^We couldn’t write to test@.*reached/)]);
  await inspect(page, "alerts-test-failed");
  await smtp.start();
  await game.sendMailNow();
  await expect.poll(said).toEqual([expect.stringMatching(/^✓ Mail.*test was sent/)]);
});

test("with no mail server, mail is written to the data folder, and links use PUBLIC_URL", async () => {
  const local = await new Server({ env: { PUBLIC_URL: "https://games.example.com/" } }).start();
  const game = await local.newGame();
  await game.request(ANN, "/email", { address: "ann@example.com" }, "PUT");
  await expect.poll(() => local.output).toMatch(/Mail written to .*\.eml/);
  const [file] = readdirSync(`${local.data}/mail`);
  const mail = await PostalMime.parse(readFileSync(`${local.data}/mail/${file}`));
  await local.remove();
  expect(mail.text).toMatch("https://games.example.com/confirm#");
});

test("notifications are offered after a move, until they are turned down", async () => {
  const game = await server.newGame();
  await game.move(ANN, { type: "exchange", cards: [] });
  const page = await phone(game.links[BOB]);
  await compose(page);
  expect(await button(page, "Set it up").count()).toBe(0);
  await confirm(page, "Play it");
  await button(page, "Set it up").waitFor();
  await tap(page, "No thanks");
  await sees(page, "Whoever sent your link can open it too");
  await tap(page, "See the table");
  await tap(page, "Swap cards");
  await confirm(page, "Skip my turn");
  await button(page, "Replace it").waitFor();
  expect(await button(page, "Set it up").count()).toBe(0);
});

test("the service worker shows one notification for each game, the latest", async () => {
  const game = await server.newGame();
  // The browser's subscription is a stand-in, and never reaches the server, so no real service is
  // called.
  const subscription = { endpoint: "https://fcm.googleapis.com/fcm/send/stand-in", keys: {} };
  const before = (page) =>
    page.addInitScript((subscription) => {
      let made = null;
      PushManager.prototype.subscribe = async (options) =>
        (made = { ...subscription, key: options.applicationServerKey });
      PushManager.prototype.getSubscription = async () => made;
    }, subscription);
  const page = await phone(game.links[BOB], {
    before,
    permissions: ["notifications"],
    isFullChromium: true,
  });
  let sent;
  await page.route("**/push", async (route) => {
    sent = route.request().postDataJSON();
    const push = { endpoints: [sent.subscription.endpoint], failure: null };
    await route.fulfill({ json: { ...(await game.request(BOB, "/notices")), push } });
  });
  const devtools = await page.context().newCDPSession(page);
  let registrationId;
  devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
    registrationId ??= registrations[0]?.registrationId;
  });
  await devtools.send("ServiceWorker.enable");
  await tap(page, "🔔 Tell me when");
  await tap(page, "Notify me here");
  await sees(page, "Notifications are on");
  expect(sent.subscription).toMatchObject(await server.request("/push/key"));

  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ title, data }) => [
        title,
        data,
      ]),
    );
  for (const title of ["Your turn", "A vote needs you"]) {
    const data = JSON.stringify({ title, body: "Now.", link: game.links[BOB], tag: "game" });
    // Chromium can drop a notification that is listed while it is being shown, so each try pushes anew.
    await expect
      .poll(
        async () => {
          const listed = await shown();
          await devtools.send("ServiceWorker.deliverPushMessage", {
            origin: server.origin,
            registrationId,
            data,
          });
          return listed;
        },
        { interval: 500 },
      )
      .toEqual([[title, game.links[BOB]]]);
  }
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).start_url]).toEqual([[], "/"]);
});

test.each([
  ["replaced, the server is given the new one", "granted", ["PUT new", "DELETE old"]],
  ["no longer allowed, the server is told", "denied", ["DELETE old"]],
])("when a game opens and its push subscription was %s", async (_, permission, expected) => {
  const game = await server.newGame();
  // Bob's turn is far off, and the browser's requests end here, so no real service is called.
  const endpoint = (name) => `https://fcm.googleapis.com/fcm/send/${name}`;
  const keys = { p256dh: "A".repeat(87), auth: "A".repeat(22) };
  await game.request(BOB, "/push", { subscription: { endpoint: endpoint("old"), keys } }, "PUT");
  const before = (page) =>
    page.addInitScript((permission) => {
      const subscription = {
        endpoint: `https://fcm.googleapis.com/fcm/send/${localStorage.now ?? "old"}`,
      };
      const pushManager = {
        getSubscription: async () => subscription,
        subscribe: async () => subscription,
      };
      navigator.serviceWorker.getRegistration = async () => ({ pushManager });
      Object.defineProperty(navigator.serviceWorker, "ready", { value: { pushManager } });
      Object.defineProperty(Notification, "permission", { value: permission });
    }, permission);
  const page = await phone(game.links[BOB], { before });
  await page.waitForFunction(() => JSON.stringify(localStorage).includes("send/old"));
  const asked = [];
  await page.route("**/push", (route) => {
    const body = route.request().postDataJSON();
    asked.push(
      `${route.request().method()} ${(body.subscription ?? body).endpoint.split("/").pop()}`,
    );
    return route.fulfill({ json: {} });
  });
  await page.evaluate(() => localStorage.setItem("now", "new"));
  await page.reload();
  await expect.poll(() => asked).toEqual(expected);
});

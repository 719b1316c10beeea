import { readFileSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { TITLES } from "../../shared/games/titles.ts";
import { asOnCloudflare } from "../support/as-on-cloudflare.ts";
import { Server } from "../support/server.ts";
import { newContext } from "./browsers.ts";

const PUBLIC_URL = "https://games.example.com";
const own = new Server({ env: { PUBLIC_URL } });
const cloudflare = asOnCloudflare();
const origins = {};

async function newPage() {
  const context = await newContext();
  onTestFinished(() => context.close());
  return context.newPage();
}

beforeAll(async () => {
  origins["the own server"] = (await own.start()).origin;
  origins.Cloudflare = (await cloudflare.ready).origin;
});
afterAll(() => Promise.all([own.remove(), cloudflare.dispose()]));

/** Reads a page as a chat app does. */
async function previewOf(url, headers) {
  const response = await fetch(url, { headers });
  const page = await response.text();
  const tags = [...page.matchAll(/property="og:([\w:]+)" content="(.*?)"/g)];
  expect(new Set(tags.map(([, name]) => name)).size).toBe(tags.length);
  return { response, page, ...Object.fromEntries(tags.map(([, name, value]) => [name, value])) };
}

describe.each(["Cloudflare", "the own server"])("on %s", (host) => {
  const at = (path) => origins[host] + path;
  const named = (path) => (host === "Cloudflare" ? at(path) : PUBLIC_URL + path);

  async function newLink(game = "pickle") {
    const body = JSON.stringify({ game, players: ["Annabel", "Bob", "Cleo"] });
    const made = await fetch(at("/api/games"), { method: "POST", body });
    return readLink((await made.json()).groupLink);
  }

  async function pictureAt(image) {
    expect(new URL(image).origin).toBe(named(""));
    const png = Buffer.from(await (await fetch(at(new URL(image).pathname))).arrayBuffer());
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
    expect(png.length).toBeLessThan(60_000);
    return png.toString("base64");
  }

  test("each kind of game, and the home page, has a title and a picture of its own", async () => {
    const home = await previewOf(at("/"));
    expect(home).toMatchObject({ title: "Pickle Post", url: named("/") });
    const pictures = new Set([await pictureAt(home.image)]);
    for (const [game, title] of Object.entries(TITLES)) {
      const { id } = await newLink(game);
      const preview = await previewOf(at(`/g/${id}`));
      expect(preview).toMatchObject({ title, url: named(`/g/${id}`) });
      expect(preview.page).not.toContain("Annabel");
      pictures.add(await pictureAt(preview.image));
    }
    expect(pictures.size).toBe(1 + Object.keys(TITLES).length);
  });

  test("a preview is in the asker's language, and repeats no secret or markup", async () => {
    const { id, secret } = await newLink("mean");
    const preview = await previewOf(at(`/g/${id}%23${secret}`), { "Accept-Language": "de-AT,en" });
    expect(preview.description).toMatch(/^Werde deine Karten los/);
    expect(preview.page).not.toContain(secret);
    expect((await previewOf(at("/a'&b"))).url).toBe(named("/a&#39;&amp;b"));
  });

  test("a browser gets the static file, which costs no request to the Worker", async () => {
    const { id, secret } = await newLink();
    const response = await (await newPage()).goto(at(`/g/${id}#${secret}`));
    expect(await response.text()).toBe(readFileSync("dist/web/index.html", "utf8"));
  });

  test("a browser that doesn't say that it navigates gets a page that works, as safely", async () => {
    const { id, secret } = await newLink();
    const { response, page: body } = await previewOf(at(`/g/${id}`));
    const { "content-encoding": _, ...headers } = Object.fromEntries(response.headers);
    expect(headers).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'none'; script-src/),
      "referrer-policy": "no-referrer",
      "x-robots-tag": "noindex",
    });
    const page = await newPage();
    await page.route("**/g/*", (route) => route.fulfill({ headers, body }));
    await page.goto(at(`/g/${id}#${secret}`));
    await page.locator("main").getByText("Annabel").first().waitFor();
  });

  test("a mail's unsubscribe link leads a browser to the button", async () => {
    const page = await newPage();
    await page.goto(at("/api/email/unsubscribe?token=abc123"), { waitUntil: "commit" });
    await page.getByRole("button", { name: "Unsubscribe" }).waitFor();
    expect(page.url()).toBe(at("/unsubscribe#abc123"));
  });
});

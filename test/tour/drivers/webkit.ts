// WebKitGTK's MiniBrowser on a display of its own, driven by plain W3C WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { vi } from "vitest";

// Without this, the toolbar keeps the window wider than a phone.
const NARROW_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; }";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startDriver(home) {
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/gtk.css"), NARROW_TOOLBAR);
  const screen = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  const [display] = await once(createInterface(screen.stdout), "line");
  const port = await freePort();
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DISPLAY: `:${display}`,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
  };
  const driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore" });
  const ended = Promise.all([driver, screen].map((child) => once(child, "exit")));
  async function stop() {
    driver.kill();
    screen.kill();
    await ended;
  }
  return { origin: `http://127.0.0.1:${port}`, stop };
}

async function command(method, url, body, patience = 60_000) {
  const signal = AbortSignal.timeout(patience);
  const response = await fetch(url, { method, body: JSON.stringify(body), signal });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

async function startSession(origin, viewport) {
  await vi.waitFor(() => command("GET", `${origin}/status`), 20_000);
  const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { args: ["--automation"] } } };
  const { sessionId } = await command("POST", `${origin}/session`, { capabilities });
  const session = `${origin}/session/${sessionId}`;
  const post = (path, body) => command("POST", session + path, body);
  const evaluate = (script, ...args) =>
    post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const toolbar = await evaluate(() => outerHeight - innerHeight);
  await post("/window/rect", { x: 0, y: 0, ...viewport, height: viewport.height + toolbar });
  const act = (source, actions) => post("/actions", { actions: [{ ...source, actions }] });
  return {
    open: (url) => post("/url", { url }),
    evaluate,
    click: ({ x, y }) =>
      act({ type: "pointer", id: "mouse" }, [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        { type: "key", id: "keyboard" },
        [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))),
      ),
    async screenshot() {
      const take = () => command("GET", `${session}/screenshot`, undefined, 2000);
      // Now and then one is never answered.
      return Buffer.from(await vi.waitFor(take, 30_000), "base64");
    },
    close: () => command("DELETE", session),
  };
}

export async function webkit({ viewport, home }) {
  const { origin, stop } = await startDriver(home);
  try {
    const session = await startSession(origin, viewport);
    return { ...session, close: () => session.close().finally(stop) };
  } catch (error) {
    await stop();
    throw error;
  }
}

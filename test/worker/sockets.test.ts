import { expect, test, vi } from "vitest";
import { range } from "../../shared/base/lists.ts";
import { DAY, MINUTE } from "../../shared/base/time.ts";
import { ANN, BOB, GROUP, newGame, openSocket, skip } from "./client.ts";

test("each socket gets its own view on connecting and after every change, through hibernation", async () => {
  const game = await newGame();
  const [bob, group] = [await game.listen(BOB), await game.listen(GROUP)];
  expect(bob.protocol).toBe("pickle-post");
  await game.evict();
  await game.play(ANN);
  await game.pass(DAY);
  for (const [seat, { messages }] of [
    [BOB, bob],
    [GROUP, group],
  ]) {
    await expect.poll(() => messages.map(({ view }) => view.version)).toEqual([1, 2, 3]);
    expect(messages[2]).toEqual({ type: "view", view: await game.view(seat) });
  }
});

test("a ping is answered, other messages are ignored, and closing works", async () => {
  const game = await newGame();
  const { socket, messages, closed } = await game.listen(ANN);
  socket.send('{"type":"exchange","cards":[]}');
  socket.send("ping");
  await expect.poll(() => messages.slice(1)).toEqual(["pong"]);
  socket.close();
  await closed;
  expect((await game.play(ANN)).version).toBe(2);
});

test.each([
  [4401, (game) => openSocket(game.id, "wrong")],
  [4404, (game) => openSocket("aaaaaaaaaaaa", game.secret(ANN))],
  [4404, (game) => openSocket("short", game.secret(ANN))],
])("a refused socket is accepted, then closed with %i", async (code, open) => {
  const { protocol, messages, closed } = await open(await newGame());
  expect([protocol, await closed, messages]).toEqual(["pickle-post", code, []]);
});

test.each([
  ["a seat", BOB, 8],
  ["the group link", GROUP, 64],
])("past the limit for %s, the oldest socket makes room", async (_, seat, most) => {
  const game = await newGame();
  const sockets = [];
  for (const _ of range(most + 1)) sockets.push(await game.listen(seat));
  expect(await sockets.shift().closed).toBe(4429);
  await game.play(ANN);
  await expect
    .poll(() => sockets.map(({ messages }) => messages.length))
    .toEqual(Array(most).fill(2));
});

test("a socket that has stopped pinging is closed, and one that never pinged is not", async () => {
  // The runtime stamps pings by the real clock.
  vi.useRealTimers();
  const game = await newGame();
  const [pinger, script] = [await game.listen(BOB), await game.listen(BOB)];
  pinger.socket.send("ping");
  await expect.poll(() => pinger.messages.at(-1)).toBe("pong");
  for (const _ of range(2)) {
    skip(2 * MINUTE);
    await game.request(ANN, "/chat", { text: "Hello?" });
  }
  expect([await pinger.closed, pinger.messages.at(-1).view.version]).toEqual([1013, 2]);
  await expect.poll(() => script.messages).toHaveLength(3);
});

import { expect, test } from "vitest";
import { DAY } from "../../shared/pace.ts";
import { ANN, BOB, GROUP, newGame, openSocket } from "./client.ts";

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

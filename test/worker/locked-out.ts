// A player who has only the group link.
import { expect } from "vitest";
import { readLink } from "../../shared/api/link.ts";
import { GROUP, request } from "./client.ts";

export const PIN = "4071";

export const setPin = (game, seat, pin = PIN) => game.request(seat, "/pin", { pin }, "PUT");
export const tryPin = (game, seat, pin = PIN) => game.request(GROUP, "/back", { seat, pin });
export const askForMail = (game, seat) => game.request(GROUP, "/back", { seat, by: "mail" });

export const secretIn = ({ body }) => body.link && readLink(body.link).secret;
export const refusalIn = ({ status, body }) => `${status} ${body.error?.message}`;

/** A page that asks for a seat. `again` sends the same request, to see how it stands. */
export async function askFor(game, seat, address = "192.0.2.1") {
  const body = { seat, by: "asking", key: crypto.randomUUID() };
  const again = (to = game) =>
    request(`/games/${to.id}/back`, {
      secret: to.groupSecret,
      body,
      headers: { "CF-Connecting-IP": address },
    });
  const first = await again();
  return { ...first.body, first, again, key: body.key };
}

export async function vouch(game, seat, { request, pictures }) {
  const { body } = await game.request(seat, "/vouch", { request, pictures });
  expect(body.error).toBeUndefined();
  return body;
}

export const deny = (game, seat, { request }) =>
  game.request(seat, "/vouch", { request, agree: false });

/** The same request, with one of the other sets of pictures that this seat is shown. */
export async function misread(game, seat, asked) {
  const { choices } = (await game.view(seat)).requests.find((one) => one.request === asked.request);
  return { ...asked, pictures: choices.find((set) => set[0] !== asked.pictures[0]) };
}

import { linkTo, readLink } from "../../shared/link.ts";
import { gameKey, remember } from "../device.ts";

/** Goes to a link that the server has just given this player, and remembers it as theirs. */
export function takeSeat(answer: { link: string } | null): void {
  const link = answer && readLink(answer.link);
  if (!link) return;
  remember(gameKey(link.id, "seat"), link.secret);
  location.assign(linkTo(location.origin, link));
}

import text from "#text/page/after-move";
import type { View } from "../../shared/api/answers.ts";
import { atStep, BIG_SCREEN, linkTo } from "../../shared/api/link.ts";
import { fewNamesOf } from "./people.ts";

export function groupLinkOf({ id, groupSecret }: Pick<View, "id" | "groupSecret">): string {
  return linkTo(location.origin, { id, secret: groupSecret });
}

export function bigScreenLink(game: Pick<View, "id" | "groupSecret">): string {
  return atStep(groupLinkOf(game), BIG_SCREEN);
}

/** A message for the group chat. The link has a line to itself, so that chat apps keep it whole. */
export function groupMessage(view: View, lines: string[]): string {
  const names = fewNamesOf(view, view.waitingOn);
  return [...lines, ...(names ? [text.overTo({ names })] : []), groupLinkOf(view)].join("\n");
}

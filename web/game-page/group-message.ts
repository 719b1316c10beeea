import text from "#text/page/after-move";
import type { View } from "../../shared/api/answers.ts";
import { linkTo } from "../../shared/api/link.ts";
import { namesOf } from "./people.ts";

export function groupLinkOf({ id, groupSecret }: View): string {
  return linkTo(location.origin, { id, secret: groupSecret });
}

/** A message for the group chat. The link has a line to itself, so that chat apps keep it whole. */
export function groupMessage(view: View, lines: string[]): string {
  const names = namesOf(view, view.waitingOn);
  return [...lines, ...(names ? [text.overTo({ names })] : []), groupLinkOf(view)].join("\n");
}

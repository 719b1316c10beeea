import text from "#text/page/after-move";
import type { View } from "../../../shared/api/answers.ts";
import { atScreen, BIG_SCREEN, linkTo } from "../../../shared/api/link.ts";
import { fewNamesOf, holdingUp } from "./people.ts";

/** For another device or person, who may not reach the address at which this page was opened. */
export function linkToPassOn(view: Pick<View, "id" | "publicUrl">, secret: string): string {
  return linkTo(view.publicUrl ?? location.origin, { id: view.id, secret });
}

export function groupLinkOf(view: View): string {
  return linkToPassOn(view, view.groupSecret);
}

export function bigScreenLink(view: View): string {
  return atScreen(groupLinkOf(view), BIG_SCREEN);
}

/** A message for the group chat. The link has a line to itself, so that chat apps keep it whole. */
export function groupMessage(view: View, lines: string[]): string {
  const names = fewNamesOf(view, holdingUp(view));
  return [...lines, ...(names ? [text.overTo({ names })] : []), groupLinkOf(view)].join("\n");
}

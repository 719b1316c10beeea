import type { VNode } from "preact";
import type { View } from "../../shared/api/answers.ts";
import { linkTo } from "../../shared/api/link.ts";
import { ShareButton } from "../ui/share-button.tsx";
import { namesOf } from "./screen.ts";

/** A message for the group chat. The link has a line to itself, so that chat apps keep it whole. */
export function groupMessage(view: View, lines: string[]): string {
  const needed = namesOf({ ...view, you: null }, view.waitingOn);
  const link = linkTo(location.origin, { id: view.id, secret: view.groupSecret });
  return [...lines, ...(needed ? [`Over to ${needed}.`] : []), link].join("\n");
}

/** `moved` is the view that answered your last move. Bots have no group chat. */
export function hasNewsToTell(view: View, moved: View): boolean {
  const hasCompany = view.seats.some(({ role }, seat) => role !== "bot" && seat !== view.you);
  const hasWords = moved.news.length > 0 || `${moved.waitingOn}` !== `${view.you}`;
  return hasCompany && hasWords && moved.news.at(-1)?.n === view.news.at(-1)?.n;
}

export function TellTheGroup({ view, moved }: { view: View; moved: View }): VNode {
  const lines = moved.news.map(({ text }) => text);
  return (
    <ShareButton look="plain" text={groupMessage(view, lines)}>
      Tell the group
    </ShareButton>
  );
}

import type { View } from "../../shared/api/answers.ts";
import { KEYS } from "../client/keys.ts";
import { remember } from "../client/storage.ts";
import { attentionLabel, isSeated, nameOf, rivalsOf } from "./people/people.ts";

/** Each is later than any deadline. */
export const URGENCY = { needed: 1e14, running: 2e14, over: 3e14 };

function urgencyOf(view: View): number {
  if (attentionLabel(view)) return view.deadline ?? URGENCY.needed;
  return view.status === "over" || !isSeated(view) ? URGENCY.over : URGENCY.running;
}

/** So that the home page can list a seat's game at once, and a link that stops has somewhere to go. */
export function rememberSummary(view: View): void {
  const { id, game, createdAt } = view;
  const rivals = rivalsOf(view).map((seat) => nameOf(view, seat));
  remember(KEYS.summary(id), { game, rivals, createdAt, urgency: urgencyOf(view) });
  remember(KEYS.groupSecret(id), view.groupSecret);
}

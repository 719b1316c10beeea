// What a player types about a card is remembered until it has been sent.

import { KEYS } from "../../client/keys.ts";
import { useRemembered } from "../../client/storage.ts";
import type { PickleView } from "./types.ts";

/** Which argument the player may still make about a card. */
export function argumentDue(
  { you, legal, table: { open } }: PickleView,
  play: number,
): "defence" | "reason" | null {
  if (open?.play !== play) return null;
  if (legal.includes("defend")) return "defence";
  const hasReason = open.challenges.some(({ seat, reason }) => seat === you && reason);
  return legal.includes("challenge") && !hasReason ? "reason" : null;
}

export function useTyped(view: PickleView, play: number): [string, (text: string) => void] {
  const [typed, setTyped] = useRemembered(KEYS.argument(view));
  return [typed?.play === play ? typed.text : "", (text) => setTyped({ play, text })];
}

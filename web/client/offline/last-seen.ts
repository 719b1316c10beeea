import type { Link } from "../../../shared/api/link.ts";
import { KEYS, type LastSeen } from "../keys.ts";
import { learnNouns } from "../nouns.ts";
import { recall } from "../storage.ts";

export function lastSeenOf(link: Link): LastSeen | null {
  const kept = recall(KEYS.lastSeen(link));
  if (kept?.folder !== import.meta.env.BASE_URL) return null;
  learnNouns(kept.view.nouns);
  return kept;
}

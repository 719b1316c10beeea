import type { Case } from "./judged-card.tsx";
import type { EventOf } from "./types.ts";

/** A card that fell because its player left had no argument, and is shown alone. */
export function caseSettledBy({
  seat,
  play,
  card,
  pictures = [],
  argument,
}: EventOf<"stands" | "falls">): Case {
  const cards = [{ card, by: null, modifier: "", preposition: "in" } as const];
  const joke = { cards, card, claim: "", pictures: { [card]: pictures } };
  const said = argument ?? { joke, challenges: [], defence: null, thumbs: [] };
  const judges = [...said.thumbs.keys()].filter((judge) => said.thumbs[judge] !== null);
  return { ...said, seat, play, judges };
}

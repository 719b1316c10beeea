import type { Placed } from "../../nouns/sentence.ts";
import { say, type Text } from "../../text/message.ts";
import type { Scene } from "../contract.ts";
import type { Revealed, ShownEntry } from "./entries.ts";

type Gallery = NonNullable<Scene["galleries"]>[number];

/** More would be too long a mail. */
const MOST_SHOWN = 5;

function play({ judged, claim }: ShownEntry | Revealed): { pair: Placed[]; said: Text } {
  return { pair: judged, said: claim };
}

/** The entries to vote on, which are what a mail is opened for, and the last vote's favourites. */
export function galleriesOf(
  entries: ShownEntry[],
  favourites: Revealed[],
): [ballot: Gallery, favourites: Gallery] {
  const more = Math.max(0, entries.length - MOST_SHOWN);
  return [
    { title: say("entries.toVoteOn", { more }), plays: entries.slice(0, MOST_SHOWN).map(play) },
    {
      title: say("entries.favourites", { count: favourites.length }),
      plays: favourites.slice(0, MOST_SHOWN).map((entry) => ({ ...play(entry), seat: entry.seat })),
    },
  ];
}

import type { VNode } from "preact";
import text from "#text/page/laughs";
import type { Seat } from "../../../shared/base/seats.ts";
import { cardLabel } from "../../client/nouns.ts";
import { useSession } from "../../game-page/session.ts";
import { ShareIt } from "../../game-page/share/share-it.tsx";
import type { ShownJoke } from "./joke.tsx";
import { shareableJoke } from "./posters.ts";

/** It is this player's own unless it has a `seat`. In a list it `isSmall`. */
type Props = { joke: ShownJoke; seat?: Seat; isSmall?: boolean };

export default function ShareJoke({ joke, seat, isSmall }: Props): VNode {
  const { view } = useSession();
  const shareable = shareableJoke(view, joke, seat ?? view.you);
  if (!isSmall) return <ShareIt {...shareable} />;
  return (
    <ShareIt {...shareable} look="icon" aria-label={text.share({ card: cardLabel(joke.card) })}>
      <i>📤</i>
    </ShareIt>
  );
}

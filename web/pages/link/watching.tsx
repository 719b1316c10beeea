import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../shared/api/answers.ts";
import type { Link } from "../../../shared/api/link.ts";
import { KEYS } from "../../client/keys.ts";
import { recall } from "../../client/storage.ts";
import { hasOpenSeat } from "../../game-page/screen.ts";
import { Button } from "../../ui/button.tsx";
import { ErrorNote } from "../../ui/error-note.tsx";
import { PasteLink } from "../paste-link.tsx";
import { Join } from "./join.tsx";

type Props = { link: Link; view: View; hadRoom: boolean };

/** For someone who has only the group link: a way in, or the way back to their own link. */
export default function Watching({ link, view, hadRoom }: Props): VNode {
  const hasRoom = hasOpenSeat(view);
  const [isPlayer, setIsPlayer] = useState(false);
  if (view.jury === "asked")
    return (
      <p class="note">
        You’ve asked to be a juror. Every player has to agree, so keep this page’s link.
      </p>
    );
  if (!isPlayer && (hasRoom || view.jury === "open")) {
    return (
      <section class="stack tight" aria-label="Join">
        <p>
          <b>{hasRoom ? "There’s a seat for you." : "Be on the jury?"}</b>{" "}
          {hasRoom
            ? "You get a link that nobody else has seen."
            : "You hold no cards, and vote when one is challenged."}
        </p>
        <Join link={link} path={hasRoom ? "/join" : "/jury"} action={hasRoom ? "Join" : "Ask"} />
        <Button look="link" onClick={() => setIsPlayer(true)}>
          I’m already in this game
        </Button>
      </section>
    );
  }
  return (
    <section class="stack tight" aria-label="Find your own link">
      <ErrorNote
        text={hadRoom && !hasRoom && "Sorry, the last seat has been taken. You can still watch."}
      />
      <p class="small">
        <b>Are you playing?</b> This is the group’s link, for watching. Open your own from the
        message or mail that it came in. If it’s lost, the other players can issue a new one from
        their menu.{" "}
        {!!recall(KEYS.made(view.id)) && (
          <a href={`/share/${view.id}`}>You made it: see the links.</a>
        )}
      </p>
      <PasteLink />
    </section>
  );
}

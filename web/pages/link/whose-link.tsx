import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/link";
import type { View } from "../../../shared/api/answers.ts";
import { linkTo } from "../../../shared/api/link.ts";
import { callGame } from "../../client/api.ts";
import { forgetSeat } from "../../client/games-here.ts";
import { isSeated, nameOf } from "../../game-page/people/people.ts";
import { Avatars } from "../../ui/avatar.tsx";
import { Button } from "../../ui/controls.tsx";
import { Page } from "../../ui/page.tsx";
import "../../game-page/people/faces.css";

/** A `guest` is shown their hand, and the browser stays its owner's. */
export type Whose = "own" | "guest";

type Props = { view: View; own: string; decide(whose: Whose): void };

/** A seat's link has been opened in a browser that has another seat in that game. */
export default function WhoseLink({ view, own, decide }: Props): VNode | null {
  const [isAsking, setIsAsking] = useState(false);
  const ownLink = { id: view.id, secret: own };
  useEffect(() => {
    void callGame<View>(ownLink).then(({ body, error }) => {
      if (body ? isSeated(body) : error.mayPass) return setIsAsking(true);
      // The old one is no use any more, so this takes its place.
      forgetSeat(ownLink);
      decide("own");
    });
  }, []);
  if (!isAsking) return null;
  const seat = view.you ?? 0;
  const name = nameOf(view, seat);
  return (
    <Page title={text.whoseLink({ name })}>
      <h1>{text.whoseLink({ name })}</h1>
      <div class="felt scene">
        <Avatars seats={view.seats} shown={[seat]} look="wanted" />
        <p>{text.whoseLinkWhy({ name })}</p>
      </div>
      <a class="button" href={linkTo(location.origin, ownLink)}>
        {text.myOwnHand()}
      </a>
      <Button look="plain" onClick={() => decide("guest")}>
        {text.showTheirHand({ name })}
      </Button>
      <Button look="link" onClick={() => decide("own")}>
        {text.makeItTheirs({ name })}
      </Button>
    </Page>
  );
}

import type { VNode } from "preact";
import text from "#text/page/pickle-later";
import { whoIs } from "../../game-page/people/people.ts";
import { ShareIt } from "../../game-page/share/share-it.tsx";
import { LaughButton, useLaughable } from "../../game-page/talk/laughs.tsx";
import { Avatar } from "../../ui/avatar.tsx";
import { Confetti } from "../../ui/confetti.tsx";
import { Sentence } from "../nouns/cards.tsx";
import { JokeScene, type ShownJoke } from "../nouns/joke.tsx";
import { JokeLine, listOf } from "../nouns/joke-line.tsx";
import ShareJoke from "../nouns/share-joke.tsx";
import { Argument } from "./argument.tsx";
import LaughAtPlay from "./laugh-at-play.tsx";
import { Rows, WonRowScene, wonRowOf } from "./rows.tsx";
import { shareableOutcome } from "./sharing.ts";
import type { EventOf, PickleEvent, PickleView } from "./types.ts";
import { caseSettledBy } from "./verdict.ts";
import "./outcomes.css";

type Props = { view: PickleView; event: PickleEvent };

/** A verdict, or a row that has been won. */
export function Outcome({
  view,
  event,
  paged,
}: Props & { paged?(list: VNode): VNode }): VNode | null {
  const row = wonRowOf(view, event);
  if (row) {
    return (
      <div class="felt scene round swept">
        <WonRowScene view={view} row={row} />
        <Sentence cards={row.cards} />
        <Confetti />
      </div>
    );
  }
  if (event.type !== "stands" && event.type !== "falls") return null;
  const stays = event.type === "stands";
  return (
    <Argument view={view} about={caseSettledBy(event)} look={stays ? "" : "hit"} paged={paged}>
      <b class="stamp" aria-hidden="true">
        {text.stamp({ stays })}
      </b>
    </Argument>
  );
}

/** What a player can do about an outcome. */
export function Actions({ view, event }: Props): VNode {
  const shareable = shareableOutcome(view, event);
  return (
    <>
      {"play" in event && <LaughAtPlay {...event} />}
      {shareable && <ShareIt {...shareable} />}
    </>
  );
}

/** More are a list. */
const MOST_ON_FELT = 2;

type MissedProps = { view: PickleView; missed: EventOf<"play" | "exchange" | "timeout">[] };

/** Every card that was played while the player was away, and what else was done, in order. */
export function Missed({ view, missed }: MissedProps): VNode {
  const find = useLaughable<EventOf<"play">>();
  const plays = missed.filter((event) => event.type === "play");
  const player = (seat: number, words: string): VNode => (
    <span class="signed">
      <Avatar seats={view.seats} seat={seat} /> {words}
    </span>
  );
  const byline = ({ seat }: EventOf<"play">): VNode =>
    player(seat, text.playedIt(whoIs(view, seat)));
  const buttons = ({ n, seat, card, joke }: EventOf<"play">): VNode => (
    <>
      <LaughButton play={find((event) => event.n === n)} card={card} look="icon" />
      <ShareJoke joke={joke as ShownJoke} seat={seat} isSmall />
    </>
  );
  if (plays.length === missed.length && plays.length <= MOST_ON_FELT) {
    return (
      <>
        {plays.map((play) => (
          <JokeScene key={play.n} joke={play.joke as ShownJoke}>
            <div class="cluster byline">
              {byline(play)}
              {buttons(play)}
            </div>
          </JokeScene>
        ))}
      </>
    );
  }
  return (
    <>
      <ol class={listOf(missed.length)} aria-label={text.news()}>
        {missed.map((event) =>
          event.type === "play" ? (
            <JokeLine key={event.n} joke={event.joke as ShownJoke} note={byline(event)}>
              {buttons(event)}
            </JokeLine>
          ) : (
            <li key={event.n}>{player(event.seat, event.text)}</li>
          ),
        )}
      </ol>
      {plays.length === 0 && <Rows view={view} fresh={[]} />}
    </>
  );
}

import type { VNode } from "preact";
import text from "#text/page/laughs";
import { LAUGH, type LogEntry } from "../../../shared/api/answers.ts";
import { laughsIn } from "../../../shared/api/laughs.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { cardLabel } from "../../client/nouns.ts";
import { ErrorNote } from "../../ui/controls.tsx";
import { useLog } from "../log.ts";
import { isSeated } from "../people/people.ts";
import { useGameRequest, useSession } from "../session.ts";

/** A play by its number in the log, whose it is, and who has laughed at it. */
export type Laughable = { n: number; of: Seat; by: Seat[] };

/** The way to find a play. It looks in the log too, since the news starts afresh at each move. */
export function useLaughable<Event extends LogEntry>(): (
  isPlay: (event: Event) => boolean,
) => Laughable | undefined {
  const { view } = useSession();
  const { events } = useLog();
  const known = [...events, ...view.news.filter(({ n }) => n > (events.at(-1)?.n ?? 0))];
  const laughs = laughsIn(known);
  return (isPlay) => {
    const play = known.findLast((event) => event.takesReactions && isPlay(event as Event));
    if (!play) return undefined;
    const { n, seat } = play as LogEntry<{ type: string; seat: Seat }>;
    return { n, of: seat, by: laughs.find(({ to }) => to === n)?.by ?? [] };
  };
}

type Props = { play?: Laughable; card: string; look?: string };

/** Laughs at a play, and says nothing of whether it fits. */
export function LaughButton({ play, card, look = "button plain" }: Props): VNode | null {
  const { view } = useSession();
  const { act, error } = useGameRequest();
  if (!play || !isSeated(view) || play.of === view.you) return null;
  const { n, by } = play;
  const hasLaughed = by.includes(view.you ?? -1);
  return (
    <>
      <button
        type="button"
        class={`${look} laugh`}
        aria-pressed={hasLaughed}
        onClick={() => hasLaughed || act("/react", { n, emoji: LAUGH })}
      >
        <span>
          <span class="unseen">{text.laughAt({ card: cardLabel(card) })}</span>
          <i aria-hidden="true">{LAUGH}</i> {by.length > 0 && <b>{by.length}</b>}
        </span>
      </button>
      <ErrorNote text={error} />
    </>
  );
}

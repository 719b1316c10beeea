import type { Seat } from "../base/seats.ts";
import { LAUGH, type LogEntry, type Reaction } from "./answers.ts";

/** The laughs that one play got. `to` is its event, and `latest` the last to bring a laugh. */
export type Laughs = { to: number; of: Seat; by: Seat[]; latest: LogEntry };

/** A play can be logged with the laughs that it got in secret. */
type Laughed = LogEntry & { seat: Seat; laughs?: Seat[] };

function reactionsIn(event: LogEntry): Pick<Reaction, "to" | "of" | "seat" | "emoji">[] {
  if (event.source === "table") return event.type === "react" ? [event as LogEntry<Reaction>] : [];
  const { n, seat: of, laughs = [] } = event as Laughed;
  return laughs.map((seat) => ({ to: n, of, seat, emoji: LAUGH }));
}

/** By play, oldest first. Only a player's latest reaction counts, and nobody's to their own card. */
export function laughsIn(events: LogEntry[]): Laughs[] {
  const plays = new Map<number, Laughs>();
  for (const event of events) {
    for (const { to, of, seat, emoji } of reactionsIn(event)) {
      const play = plays.get(to) ?? { to, of, by: [], latest: event };
      play.by = play.by.filter((other) => other !== seat);
      if (emoji === LAUGH && seat !== of)
        Object.assign(play, { by: [...play.by, seat], latest: event });
      plays.set(to, play);
    }
  }
  return [...plays.values()].filter(({ by }) => by.length > 0);
}

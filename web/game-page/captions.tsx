import type { VNode } from "preact";
import type { LogEntry, View } from "../../shared/api/answers.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { Avatar } from "../ui/avatar.tsx";
import "./captions.css";

/** The latest things that players did, oldest first, each beside their face. */
export function Captions({ view, most }: { view: View; most: number }): VNode | null {
  const events = view.news.filter(
    (event): event is LogEntry<{ type: string; seat: Seat }> =>
      event.source === "game" && "seat" in event && !event.joke,
  );
  if (events.length === 0) return null;
  return (
    <ol class="doings">
      {events.slice(-most).map(({ n, seat, text }) => (
        <li key={n}>
          <Avatar seats={view.seats} seat={seat} />
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}

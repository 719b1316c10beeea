import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../shared/link.ts";
import type { LogEntry, LogPage, View } from "../../shared/protocol.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { callGame } from "../api.ts";
import { moment } from "../ui/time.ts";

/** The whole log, fetched a page at a time and topped up as the game goes on. */
export function useLog(link: Link, view: View): { events: LogEntry[]; failed: boolean } {
  const [events, setEvents] = useState<LogEntry[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (events.length >= view.logLength) return;
    let wanted = true;
    void callGame<LogPage>(link, `/log?after=${events.length}`).then((page) => {
      if (!wanted) return;
      setFailed(!page || isRefusal(page));
      if (page && !isRefusal(page)) setEvents([...events, ...page.events]);
    });
    return () => {
      wanted = false;
    };
  }, [events.length, view]);
  return { events, failed };
}

export function Log({ link, view }: { link: Link; view: View }): VNode {
  const { events, failed } = useLog(link, view);
  return (
    <>
      {failed && (
        <p class="note bad" role="alert">
          The log didn’t load. Check your connection.
        </p>
      )}
      <ol class="log" aria-label="Everything so far, newest first">
        {[...events].reverse().map(({ n, at, text }) => (
          <li key={n}>
            {text}
            <time class="small" dateTime={new Date(at).toISOString()}>
              {moment(at, view.now)}
            </time>
          </li>
        ))}
      </ol>
    </>
  );
}

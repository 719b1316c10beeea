import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LogEntry, View } from "../../shared/api/answers.ts";
import { KEYS } from "../client/keys.ts";
import { recall, remember } from "../client/storage.ts";
import { Button } from "../ui/button.tsx";

const MOST_MISSED = 6;
const MOST_WATCHED = 3;

type Fresh = { events: LogEntry[]; missed: boolean; putAway(): void };

/** The news that this browser had not shown when the page opened, and whatever has come since. */
export function useNews(view: View): Fresh {
  const key = KEYS.seen(view);
  const [after, setAfter] = useState(() => recall(key) ?? 0);
  const [missedTo, setMissedTo] = useState(view.logLength);
  useEffect(() => {
    if (document.hidden) setMissedTo(view.logLength);
    else remember(key, view.logLength);
  }, [view]);
  const events = view.news.filter(({ n }) => n > after);
  return {
    events,
    missed: events.some(({ n }) => n <= missedTo),
    putAway: () => setAfter(view.logLength),
  };
}

type Props = Fresh & { onTable(event: LogEntry): boolean; onLog(): void };

export function News({ events, missed, putAway, onTable, onLog }: Props): VNode {
  const [all, setAll] = useState(false);
  const untold = events.filter((event) => !onTable(event));
  const shown = all ? untold : untold.slice(missed ? -MOST_MISSED : -MOST_WATCHED);
  const earlier = missed ? untold.length - shown.length : 0;
  return (
    <>
      <p class="unseen" aria-live="polite">
        {events.at(-1)?.text}
      </p>
      {shown.length > 0 && (
        <section class={missed ? "news" : "news watched"} aria-label="News">
          <div class="news-top">
            <h2>{missed ? "Since you were here" : "Just now"}</h2>
            <Button look="link" onClick={earlier ? () => setAll(true) : onLog}>
              {earlier ? `${earlier} earlier` : "Full log"}
            </Button>
            <button type="button" class="icon" aria-label="Put the news away" onClick={putAway}>
              ✕
            </button>
          </div>
          <ul class="lines">
            {shown.map(({ n, text }) => (
              <li key={n}>{text}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

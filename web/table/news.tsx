import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LogEntry, View } from "../../shared/protocol.ts";
import { gameKey, recall, remember } from "../device.ts";
import { Button } from "../ui/button.tsx";

type Fresh = { events: LogEntry[]; missed: boolean; putAway(): void };

/** The news that this browser had not shown when the page opened, and whatever has come since. */
export function useNews(view: View): Fresh {
  const key = gameKey(view.id, view.you, "seen");
  const [after, setAfter] = useState(() => recall<number>(key) ?? 0);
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

export function News({ events, missed, putAway, onLog }: Fresh & { onLog(): void }): VNode {
  const [all, setAll] = useState(false);
  // What was missed gets more room than what was watched as it happened.
  const shown = all ? events : events.slice(missed ? -6 : -2);
  const earlier = events.length - shown.length;
  return (
    <section class={events.length ? "news" : "unseen"} aria-label="News">
      {events.length > 0 && (
        <div class="news-top">
          <h2>{missed ? "Since you were here" : "Just now"}</h2>
          <Button look="link" onClick={earlier && missed ? () => setAll(true) : onLog}>
            {earlier && missed ? `${earlier} earlier` : "Full log"}
          </Button>
          <button type="button" class="icon" aria-label="Put the news away" onClick={putAway}>
            ✕
          </button>
        </div>
      )}
      <ul class="lines" aria-live="polite">
        {shown.map(({ n, text }) => (
          <li key={n}>{text}</li>
        ))}
      </ul>
    </section>
  );
}

import { useEffect, useState } from "preact/hooks";
import type { LogEntry, LogPage, View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { callGame, isRefused } from "./api.ts";

/** The whole log, fetched a page at a time and topped up as the game goes on. */
export function useLog(link: Link, view: View): { events: LogEntry[]; failed: boolean } {
  const [events, setEvents] = useState<LogEntry[]>([]);
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    if (events.length >= view.logLength) return;
    let wanted = true;
    void callGame<LogPage>(link, `/log?after=${events.length}`).then((page) => {
      if (!wanted) return;
      setFailed(!page || isRefused(page));
      if (page && !isRefused(page)) setEvents([...events, ...page.events]);
    });
    return () => {
      wanted = false;
    };
  }, [events.length, view]);
  return { events, failed };
}

import { useEffect, useState } from "preact/hooks";
import type { LogPage, ReplayEntry } from "../../shared/api/answers.ts";
import { callGame, type RequestError } from "../client/api.ts";
import { useSession } from "./session.ts";

export type Log = {
  events: ReplayEntry[];
  /** It has come up to the latest event. */
  isWhole: boolean;
  error?: RequestError;
  /** Fetches the page before, if there is one. */
  goBack?(): void;
};

/** An endless game's log is read from so many events back. The server gives them in one page. */
const RECENT = 200;

/** So that each screen asks only for what is new. */
const fetched = new Map<string, ReplayEntry[]>();

/** The game's log, fetched a page at a time and topped up as the game goes on. */
export function useLog(route: "log" | "replay" = "log"): Log {
  const { link, view } = useSession();
  const name = `${link.id} ${route}`;
  const [events, setEvents] = useState(fetched.get(name) ?? []);
  const [error, setError] = useState<RequestError>();
  const upTo = events.at(-1)?.n ?? (view.isEndless ? Math.max(0, view.logLength - RECENT) : 0);
  const isWhole = upTo >= view.logLength;

  async function add(after: number): Promise<void> {
    const { body, error } = await callGame<LogPage>(link, `/${route}?after=${after}`);
    setError(error);
    if (!body) return;
    const all = [...(fetched.get(name) ?? []), ...body.events];
    const longer = [...new Map(all.map((event) => [event.n, event])).values()];
    fetched.set(
      name,
      longer.sort((a, b) => a.n - b.n),
    );
    setEvents(longer);
  }

  useEffect(() => void (isWhole || add(upTo)), [upTo, view]);
  const before = (events[0]?.n ?? 1) - 1;
  const goBack = before > 0 ? () => add(Math.max(0, before - RECENT)) : undefined;
  return { events, isWhole, error, goBack };
}

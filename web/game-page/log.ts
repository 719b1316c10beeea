import { useEffect, useState } from "preact/hooks";
import type { LogPage, ReplayEntry } from "../../shared/api/answers.ts";
import { callGame, type RequestError } from "../client/api.ts";
import { useSession } from "./session.ts";

export type Log = { events: ReplayEntry[]; isWhole: boolean; error?: RequestError };

/** So that each screen asks only for what is new. */
const fetched = new Map<string, ReplayEntry[]>();

/** The game's log, fetched a page at a time and topped up as the game goes on. */
export function useLog(route: "log" | "replay" = "log"): Log {
  const { link, view } = useSession();
  const name = `${link.id} ${route}`;
  const [events, setEvents] = useState(fetched.get(name) ?? []);
  const [error, setError] = useState<RequestError>();
  const isWhole = events.length >= view.logLength;
  useEffect(() => {
    if (isWhole) return;
    let wanted = true;
    void callGame<LogPage>(link, `/${route}?after=${events.length}`).then(({ body, error }) => {
      if (!wanted) return;
      setError(error);
      if (!body) return;
      const longer = [...events, ...body.events];
      fetched.set(name, longer);
      setEvents(longer);
    });
    return () => {
      wanted = false;
    };
  }, [events.length, view]);
  return { events, isWhole, error };
}

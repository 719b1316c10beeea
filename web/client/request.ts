import { useRef, useState } from "preact/hooks";
import text from "#text/page/common";
import type { Link } from "../../shared/api/link.ts";
import { call, callGame } from "./api.ts";

export type Requester = {
  /** Null if it was refused or unanswered, in which case `error` says why. */
  ask<T>(path: string, body?: object, method?: string): Promise<T | null>;
  error: string;
  /** An answer is awaited. */
  isBusy: boolean;
};

/** Makes requests that aren't moves. With a link, paths are under its game. */
export function useRequest(link?: Link): Requester {
  const [error, setError] = useState("");
  const [isBusy, setIsBusy] = useState(false);
  const underWay = useRef(new Set<string>());
  async function ask<T>(path: string, details = {}, method = "POST"): Promise<T | null> {
    // A second tap asks nothing twice.
    const request = JSON.stringify([method, path, details]);
    if (underWay.current.has(request)) return null;
    underWay.current.add(request);
    setIsBusy(true);
    const body = method === "GET" ? undefined : details;
    const answer = await (link
      ? callGame<T>(link, path, body, method)
      : call<T>(path, { body, method }));
    underWay.current.delete(request);
    setIsBusy(underWay.current.size > 0);
    setError(answer.error ? (answer.error.message ?? text.noConnection()) : "");
    return answer.body ?? null;
  }
  return { ask, error, isBusy };
}

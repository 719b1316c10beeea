import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import type { Outbox } from "../client/outbox.ts";
import { type Requester, useRequest } from "../client/request.ts";
import type { GameCode, GameScreens } from "./contract.ts";

export type Tab = "game" | "chat" | "alerts" | "players" | "rules" | "replay";

/** One link's game, as every part of its page may need it. */
export type Session = {
  link: Link;
  view: View;
  /** The server's clock less this device's. */
  skew: number;
  code: GameCode;
  screens: GameScreens;
  /** Everyone shares this device, so nothing is offered to one player. */
  isShared: boolean;
  /** This is the browser's own seat, and not a look at someone else's. */
  isOwn: boolean;
  waiting: Outbox["waiting"];
  /** What every screen says has gone wrong. */
  error?: string;
  show(view: View): void;
  /** Opens a part of the menu, or the replay. Null closes it. */
  open(tab: Tab | null): void;
};

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

type GameRequester = Requester & {
  /** For a request that is answered with a view, which it shows. */
  act(path: string, body?: object, method?: string): Promise<View | null>;
};

export function useGameRequest(): GameRequester {
  const { link, show } = useSession();
  const requester = useRequest(link);
  async function act(path: string, body?: object, method?: string): Promise<View | null> {
    const view = await requester.ask<View>(path, body, method);
    if (view) show(view);
    return view;
  }
  return { ...requester, act };
}

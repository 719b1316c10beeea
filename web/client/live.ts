import { useLayoutEffect, useState } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import { type Link, SOCKET_PROTOCOL } from "../../shared/api/link.ts";
import {
  type Answer,
  apiPath,
  backOff,
  callGame,
  onWake,
  type RequestError,
  read,
  TIMEOUT_MS,
} from "./api.ts";
import { KEYS } from "./keys.ts";
import { learnNouns } from "./nouns.ts";
import { remember } from "./storage.ts";

declare global {
  /** The request that start.ts made while this code was loading. */
  var earlyView: (Link & { response: Promise<Response | null> }) | undefined;
}

/** After so long without an answer, a game is shown as it was last seen. */
export const PATIENCE_MS = 3000;

const PING_EVERY_MS = 25_000;
const PONG_WITHIN_MS = 5000;

export type Live = {
  view?: View;
  /** The server's clock less this device's. */
  skew: number;
  /** Set while the view can't be kept current. */
  offline?: RequestError;
  /** Set for a view that is only remembered: the words that say so. */
  lastSeen?: string;
  /** Set when asking again won't help. */
  error?: RequestError;
};

function fetchView(link: Link): Promise<Answer<View>> {
  const started = globalThis.earlyView;
  globalThis.earlyView = undefined;
  const isOurs = started?.id === link.id && started.secret === link.secret;
  if (!isOurs) return callGame(link);
  const timeOut = new Promise<null>((resolve) => setTimeout(resolve, TIMEOUT_MS, null));
  return read(Promise.race([started.response, timeOut]));
}

/** For a visit with no network. A view that hasn't just come needs the `skew` that it came with. */
export function rememberView(link: Link, view: View, skew = view.now - Date.now()): void {
  const folder = import.meta.env.BASE_URL;
  if (navigator.serviceWorker) remember(KEYS.lastSeen(link), { view, skew, folder });
}

type Listener = { show(view: View): void; change(change: Partial<Live>): void };

/** Keeps a view current by socket, or by polling where sockets fail. Returns the way to stop. */
export function follow(link: Link, { show, change }: Listener): () => void {
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let failures = 0;
  let attempt = 0;

  function after(ms: number, next: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function hangUp(): void {
    attempt++;
    clearTimeout(timer);
    if (!socket) return;
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = undefined;
  }

  function retry(wait?: number): void {
    hangUp();
    // A hidden tab that kept trying would use up the operator's daily requests.
    if (!document.hidden || failures < 5) after(backOff(failures++, wait), connect);
  }

  async function connect(): Promise<void> {
    hangUp();
    const mine = attempt;
    const { body, error } = await fetchView(link);
    if (mine !== attempt) return;
    if (error) {
      change(error.mayPass ? { offline: error } : { error });
      if (error.mayPass) retry(error.wait);
    } else {
      show(body);
      listen();
    }
  }

  function listen(): void {
    const address = location.origin.replace("http", "ws") + apiPath(`/games/${link.id}/live`);
    socket = new WebSocket(address, [SOCKET_PROTOCOL, link.secret]);
    socket.onclose = ({ code }) => {
      // These mean that the link has stopped, and fetching the view tells why.
      if (code === 4404 || code === 4410) return connect();
      if (code !== 4429) return retry(code === 4500 ? 0 : undefined);
      // The link has too many tabs open. Coming straight back would push another one out.
      hangUp();
      if (!document.hidden) after(PING_EVERY_MS, connect);
    };
    // The server closes a socket that stops pinging, however busy the game.
    let pingAt = Date.now() + PING_EVERY_MS;
    socket.onmessage = ({ data }) => {
      failures = 0;
      if (data !== "pong") {
        const { view } = JSON.parse(data);
        learnNouns(view.nouns);
        show(view);
      }
      after(pingAt - Date.now(), () => {
        pingAt = Date.now() + PING_EVERY_MS;
        socket?.send("ping");
        after(PONG_WITHIN_MS, connect);
      });
    };
    after(2 * PONG_WITHIN_MS, retry);
  }

  // A phone drops the socket of a hidden page without telling it.
  const stop = onWake(() => document.hidden || connect());
  void connect();
  return () => {
    stop();
    hangUp();
  };
}

/** The latest view of a link, and a way to show one that came with a move's answer. */
export function useLive(link: Link): [Live, (view: View) => void] {
  const [live, setLive] = useState<Live>({ skew: 0 });
  const change = (change: Partial<Live>): void => setLive((live) => ({ ...live, ...change }));
  const show = (view: View): void =>
    setLive((live) =>
      // Answers and pushes can overtake each other.
      live.view && live.view.version > view.version ? live : { view, skew: view.now - Date.now() },
    );
  useLayoutEffect(() => follow(link, { show, change }), [link.id, link.secret]);
  return [live, show];
}

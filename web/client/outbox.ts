import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { backOff, callGame, onWake, type RequestError, randomId } from "./api.ts";
import { KEYS, type Key, type UnsentMove } from "./keys.ts";
import { recall, remember } from "./storage.ts";

export type Outbox = {
  /** `label` names the move while it waits. What `draftKey` holds is forgotten once it is accepted. */
  send(move: object, label: string, draftKey?: Key<unknown>, laugh?: boolean): void;
  /** The move that is on its way, and why its last try failed. */
  waiting: { label: string; error?: RequestError; outlivesPage?: boolean } | null;
  /** Why the last move was refused, until the player or the game goes on. */
  refusal?: string;
};

type Listener = { show(view: View): void; accepted(view: View): void };

/** It ends early when the player or the network is back, since a sleeping phone stops its timers. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => resolve(stop());
    const stop = onWake(end);
    setTimeout(end, ms);
  });
}

/** A move that takes longer may be in a tunnel, and its page about to be closed. */
const HAND_OVER_AFTER_MS = 1000;

/** Gives the service worker a move to send, or with null takes it back. Tells whether it will. */
async function handOver(link: Link, unsent: UnsentMove | null): Promise<boolean> {
  if (!("SyncManager" in window && navigator.serviceWorker?.controller)) return false;
  return import("./offline/device.ts")
    .then((device) => device.handOver(link, unsent))
    .catch(() => false);
}

/** Sends one move at a time under one id until it is answered, even across a reload. */
export function useOutbox(link: Link, { you, logLength }: View, listener: Listener): Outbox {
  const key = KEYS.outbox({ id: link.id, you });
  const [waiting, setWaiting] = useState<Outbox["waiting"]>(null);
  const [refusal, setRefusal] = useState<{ why?: string; logLength: number }>();
  const { current: self } = useRef({ busy: false, gone: false, listener, logLength });
  Object.assign(self, { listener, logLength });

  async function deliver(unsent: UnsentMove, failures = 0): Promise<void> {
    if (self.gone) return;
    const { id, move, laugh, label, draftKey, draft } = unsent;
    self.busy = true;
    if (failures === 0) setWaiting({ label });
    const timer = setTimeout(handOver, HAND_OVER_AFTER_MS, link, unsent);
    const { body, error } = await callGame<View>(link, "/moves", { id, move, laugh });
    clearTimeout(timer);
    if (error?.mayPass) {
      // A site that is failing has asked to be left alone, and may fail for longer than the browser tries.
      const outlivesPage = !error.message && (await handOver(link, unsent));
      setWaiting({ label, error, outlivesPage });
      await pause(backOff(failures, error.wait));
      return deliver(unsent, failures + 1);
    }
    self.busy = false;
    remember(key, null);
    void handOver(link, null);
    setWaiting(null);
    if (error) {
      setRefusal({
        why: error.message,
        logLength: Math.max(self.logLength, error.view?.logLength ?? 0),
      });
      if (error.view) self.listener.show(error.view);
      return;
    }
    // Whatever has been typed since, in this tab or another, is kept.
    if (draftKey && draft === JSON.stringify(recall(draftKey))) remember(draftKey, null);
    self.listener.show(body);
    self.listener.accepted(body);
  }

  function send(move: object, label: string, draftKey?: Key<unknown>, laugh?: boolean): void {
    if (self.busy) return;
    const draft = draftKey && JSON.stringify(recall(draftKey));
    const unsent = { id: randomId(), move, laugh, label, draftKey, draft };
    remember(key, unsent);
    setRefusal(undefined);
    void deliver(unsent);
  }

  useLayoutEffect(() => {
    const unsent = recall(key);
    if (unsent) void deliver(unsent);
    const goOn = ({ target }: Event): void => {
      if ((target as Element).closest("button")) setRefusal(undefined);
    };
    addEventListener("click", goOn, true);
    return () => {
      removeEventListener("click", goOn, true);
      self.gone = true;
    };
  }, []);

  return { send, waiting, refusal: refusal?.logLength === logLength ? refusal.why : undefined };
}

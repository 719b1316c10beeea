import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import { backOff, callGame, isRefused, randomId } from "./api.ts";
import { KEYS, type Key, type UnsentMove } from "./keys.ts";
import { recall, remember } from "./storage.ts";

export type Outbox = {
  send(move: object, draftKey?: Key<unknown>): void;
  state: "idle" | "sending" | "retrying";
  /** Why the last move was refused. */
  refusal: string;
};

type Listener = { show(view: View): void; accepted(view: View): void };

/** Sends one move at a time under one id until it is answered, even across a reload. */
export function useOutbox(link: Link, { you }: View, listener: Listener): Outbox {
  const key = KEYS.outbox({ id: link.id, you });
  const [state, setState] = useState<Outbox["state"]>("idle");
  const [refusal, setRefusal] = useState("");
  const { current: self } = useRef({ busy: false, gone: false, listener });
  self.listener = listener;

  async function deliver(unsent: UnsentMove, failures = 0): Promise<void> {
    if (self.gone) return;
    self.busy = true;
    setState(failures ? "retrying" : "sending");
    const answer = await callGame<View>(link, "/moves", { id: unsent.id, move: unsent.move });
    if (!answer || (isRefused(answer) && answer.error.code === "too_many_requests")) {
      setState("retrying");
      setTimeout(deliver, backOff(failures), unsent, failures + 1);
      return;
    }
    self.busy = false;
    remember(key, null);
    setState("idle");
    if (isRefused(answer)) {
      setRefusal(answer.error.message);
      if (answer.view) self.listener.show(answer.view);
    } else {
      if (unsent.draftKey) remember(unsent.draftKey, null);
      self.listener.show(answer);
      self.listener.accepted(answer);
    }
  }

  function send(move: object, draftKey?: Key<unknown>): void {
    if (self.busy) return;
    const unsent = { id: randomId(), move, draftKey };
    remember(key, unsent);
    setRefusal("");
    void deliver(unsent);
  }

  useLayoutEffect(() => {
    const unsent = recall(key);
    if (unsent) void deliver(unsent);
    return () => {
      self.gone = true;
    };
  }, []);

  return { send, state, refusal };
}

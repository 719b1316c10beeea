import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../shared/link.ts";
import type { View } from "../../shared/protocol.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { backOff, callGame, randomId } from "../api.ts";
import { gameKey, recall, remember } from "../device.ts";

type Letter = { id: string; move: object; draftKey?: string };

export type Outbox = {
  send(move: object, draftKey?: string): void;
  state: "idle" | "sending" | "retrying";
  /** Why the last move was refused. */
  refusal: string;
};

type Listener = { show(view: View): void; accepted(view: View): void };

/** Sends one move at a time under one id until it is answered, even across a reload. */
export function useOutbox(link: Link, { you }: View, listener: Listener): Outbox {
  const key = gameKey(link.id, you, "outbox");
  const [state, setState] = useState<Outbox["state"]>("idle");
  const [refusal, setRefusal] = useState("");
  const { current: self } = useRef({ busy: false, gone: false, listener });
  self.listener = listener;

  async function deliver(letter: Letter, failures = 0): Promise<void> {
    if (self.gone) return;
    self.busy = true;
    setState(failures ? "retrying" : "sending");
    const answer = await callGame<View>(link, "/moves", { id: letter.id, move: letter.move });
    if (!answer || (isRefusal(answer) && answer.error.code === "too_many_requests")) {
      setState("retrying");
      setTimeout(deliver, backOff(failures), letter, failures + 1);
      return;
    }
    self.busy = false;
    remember(key, null);
    setState("idle");
    if (isRefusal(answer)) {
      setRefusal(answer.error.message);
      if (answer.view) self.listener.show(answer.view);
    } else {
      if (letter.draftKey) remember(letter.draftKey, null);
      self.listener.show(answer);
      self.listener.accepted(answer);
    }
  }

  function send(move: object, draftKey?: string): void {
    if (self.busy) return;
    const letter = { id: randomId(), move, draftKey };
    remember(key, letter);
    setRefusal("");
    void deliver(letter);
  }

  useLayoutEffect(() => {
    const unsent = recall<Letter>(key);
    if (unsent) void deliver(unsent);
    return () => {
      self.gone = true;
    };
  }, []);

  return { send, state, refusal };
}

import type { StillAsking } from "../../shared/api/answers.ts";
import type { Link } from "../../shared/api/link.ts";
import type { WantedSeat } from "../../shared/api/requests.ts";
import { isRefusal, type Refusal } from "../../shared/text/refusal.ts";
import { networkOf } from "../platform/client.ts";
import type { Env } from "../platform/env.ts";
import { type Remote, remotePart } from "../platform/stubs.ts";
import type { RecordStore } from "../storage/record-store.ts";
import { asArrival, type Caller } from "../table/access.ts";
import { beginChange, type Change } from "../table/record.ts";
import { askForSeat, withdrawRequest } from "../table/way-back/asking.ts";
import { tryPin } from "../table/way-back/pin.ts";

/** The part of a game that hears from someone who wants their seat back, and has only the group link. */
export class WayBack {
  #store: RecordStore;

  constructor(store: RecordStore) {
    this.#store = store;
  }

  tryPin(caller: Caller, wanted: WantedSeat & { pin: string }): Link | Refusal {
    return this.#change(caller, (change) => tryPin(change, wanted));
  }

  ask(caller: Caller, wanted: WantedSeat & { key: string }): StillAsking | Link | Refusal {
    return this.#change(caller, (change) => askForSeat(change, wanted, networkOf(caller.client)));
  }

  withdraw(caller: Caller, key: string): object | Refusal {
    return this.#change(caller, ({ record }) => withdrawRequest(record, key)) ?? {};
  }

  /** It is stored even if the answer is a refusal, so that a wrong PIN is counted. */
  #change<Answer>(caller: Caller, act: (change: Change) => Answer): Answer | Refusal {
    const access = this.#store.admit(asArrival(caller));
    if (isRefusal(access)) return access;
    const change = beginChange(access.record, access.now);
    const answer = act(change);
    this.#store.save(change);
    return answer;
  }
}

export function wayBackOf(env: Env, id: string): Remote<WayBack> {
  return remotePart(env.TABLES.getByName(id), "wayBack");
}

import * as v from "valibot";
import { PACES } from "../../../shared/base/time.ts";
import { waitingOn } from "../../../shared/games/contract.ts";
import { party } from "../../../shared/games/party/index.ts";
import { parse } from "../../../shared/text/schema.ts";
import { inEnglish } from "../../support/in-english.ts";
import { seeded } from "../../support/random.ts";

export const [ANN, BOB, CLEO, DEV] = [0, 1, 2, 3];

/** A party with a clock that the test turns. A refused move throws its code. */
export class Position {
  constructor(players, options = {}) {
    this.context = { now: 0, lag: 0, pace: PACES.daily, random: seeded(7) };
    this.events = [];
    const roles = Array.isArray(players) ? players : Array(players).fill("player");
    this.#take(party.setUp(v.parse(party.options, options), roles, this.context));
  }

  #take(result) {
    const step = inEnglish(result);
    if (step.error) throw new Error(`${step.error.code}: ${step.error.message}`);
    Object.assign(this, { state: step.state, last: result });
    this.events.push(...step.events);
    return this;
  }

  view(seat = null) {
    return party.view(this.state, seat);
  }

  get table() {
    return this.view().table;
  }

  get waitingOn() {
    return waitingOn(party.waits(this.state));
  }

  send(seat, move) {
    const checked = parse(party.move, { step: this.state.step, ...move });
    return this.#take(
      checked.error ? checked : party.apply(this.state, seat, checked, this.context),
    );
  }

  play(seat, details) {
    return this.send(seat, {
      type: "play",
      card: this.view(seat).table.hand[0],
      row: 0,
      ...details,
    });
  }

  pass(seat, details) {
    return this.send(seat, { type: "pass", ...details });
  }

  /** Picks the entries of these seats. */
  vote(seat, ...authors) {
    const picks = authors.map(
      (author) => this.state.entries.find((entry) => entry.seat === author).n,
    );
    return this.send(seat, { type: "vote", picks });
  }

  /** Everyone who is waited for picks nothing, and plays. */
  finishStep() {
    const { step } = this.state;
    for (const seat of this.waitingOn) {
      const { picks, picked, end } = this.view(seat).table;
      if (picks && !picked) this.vote(seat);
      if (end && this.state.step === step) this.play(seat);
    }
    return this;
  }

  reach(step) {
    while (this.state.step < step) this.finishStep();
    return this;
  }

  setRole(seat, role) {
    return this.#take(
      party.reseat(
        this.state,
        Object.assign([...this.state.roles], { [seat]: role }),
        this.context,
      ),
    );
  }

  runOutOfTime() {
    this.context.now = party.clock(this.state, this.context).at;
    return this.#take(party.expire(this.state, this.context));
  }
}

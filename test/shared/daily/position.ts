import * as v from "valibot";
import { PACES } from "../../../shared/base/time.ts";
import { daily } from "../../../shared/games/daily/index.ts";
import { parse } from "../../../shared/text/schema.ts";
import { inEnglish, withText } from "../../support/in-english.ts";
import { seeded } from "../../support/random.ts";

export const [ANN, BOB, CLEO, DEV] = [0, 1, 2, 3];

/** A table whose days the test turns. A refused move throws its code. */
export class Position {
  constructor(players, options = {}, seed = 7) {
    this.context = { now: 0, lag: 0, pace: PACES.daily, random: seeded(seed) };
    this.events = [];
    const roles = Array(players).fill("player");
    this.#take(daily.setUp(v.parse(daily.options, options), roles, this.context));
  }

  #take(result) {
    const step = inEnglish(result);
    if (step.error) throw new Error(`${step.error.code}: ${step.error.message}`);
    Object.assign(this, { state: result.state, last: result });
    this.events.push(...step.events);
    return this;
  }

  table(seat = null) {
    return withText(daily.view(this.state, seat).table);
  }

  get waits() {
    return daily.waits(this.state);
  }

  send(seat, move) {
    const checked = parse(daily.move, { step: this.state.step, ...move });
    return this.#take(
      checked.error ? checked : daily.apply(this.state, seat, checked, this.context),
    );
  }

  play(seat, details) {
    const card = details?.blank ? undefined : this.table(seat).hand[0];
    return this.send(seat, { type: "play", card, ...details });
  }

  entryOf(seat) {
    return this.state.entries.find((entry) => entry.seat === seat);
  }

  /** Picks, and laughs at, the entries of these seats. */
  vote(seat, picked, laughedAt = []) {
    const [picks, laughs] = [picked, laughedAt].map((all) => all.map((by) => this.entryOf(by).n));
    return this.send(seat, { type: "vote", picks, laughs });
  }

  guess(seat, author, isRight) {
    const { n, card, among } = this.entryOf(author);
    return this.send(seat, { type: "guess", n, card: among.find((c) => (c === card) === isRight) });
  }

  setRoles(roles) {
    return this.#take(daily.reseat(this.state, roles, this.context));
  }

  /** These seats play, and the day ends. */
  day(...seats) {
    for (const seat of seats) this.play(seat);
    this.context.now = daily.clock(this.state, this.context).at;
    return this.#take(daily.expire(this.state, this.context));
  }

  days(count, ...seats) {
    for (let day = 0; day < count; day++) this.day(...seats);
    return this;
  }
}

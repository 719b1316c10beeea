import * as v from "valibot";
import { DAY, PACES } from "../../../shared/base/time.ts";
import { pickle } from "../../../shared/games/pickle/index.ts";
import { seeded } from "../../support/random.ts";
import { picklePlayers, visits } from "../habits.ts";

/** One game on the real engine, by the product's rules. */
export class Simulation {
  /** The state as each seat left it, since most visits find nothing new. */
  seen = [];

  constructor({ players, options = {}, ahead, seed, habits }) {
    const random = seeded(seed);
    this.visits = visits(players, random, habits);
    this.moveFor = picklePlayers(ahead, random);
    this.context = { now: 0, lag: 0, pace: PACES.daily, random };
    const roles = Array(players).fill("player");
    this.take(pickle.setUp(v.parse(pickle.options, options), roles, this.context));
  }

  daysToFinish() {
    for (const { seat, time } of this.visits) {
      this.passTime(time);
      this.visit(seat);
      if (this.state.winners) return this.changedAt / DAY;
    }
  }

  passTime(until) {
    for (;;) {
      const due = pickle.clock(this.state, this.context)?.at ?? Infinity;
      this.context.now = Math.min(due, until);
      if (due > until) return;
      this.expire();
    }
  }

  visit(seat) {
    if (this.seen[seat] === this.state) return;
    for (let move = this.nextMove(seat); move; move = this.nextMove(seat)) this.send(seat, move);
    this.seen[seat] = this.state;
  }

  nextMove(seat) {
    return this.moveFor({ ...pickle.view(this.state, seat), you: seat });
  }

  send(seat, move) {
    this.take(pickle.apply(this.state, seat, move, this.context));
  }

  expire() {
    this.take(pickle.expire(this.state, this.context));
  }

  take({ state, error }) {
    if (error) throw new Error(error.reason.say);
    this.state = state;
    this.changedAt = this.context.now;
  }
}

/** A baseline: every card stands at once. */
export class NoJudging extends Simulation {
  send(seat, move) {
    super.send(seat, move);
    while (this.state.open) {
      const { judges, thumbs } = pickle.view(this.state, null).table.open;
      const judge = judges.find((seat) => thumbs[seat] === null);
      super.send(judge, { type: "vote", play: this.state.plays, fits: true });
    }
  }
}

/** A baseline: the engine hears no thumb until every judge has given one, or time is up. */
export class EveryoneAnswers extends Simulation {
  votes = new Map();

  nextMove(seat) {
    const move = super.nextMove(seat);
    return move?.type === "vote" && this.votes.has(seat) ? null : move;
  }

  send(seat, move) {
    if (move.type !== "vote") return super.send(seat, move);
    this.votes.set(seat, move);
    const { judges } = pickle.view(this.state, null).table.open;
    if (judges.every((judge) => this.votes.has(judge))) this.castVotes();
  }

  expire() {
    super.expire();
    this.castVotes();
  }

  castVotes() {
    for (const [seat, vote] of this.votes) if (this.state.open) super.send(seat, vote);
    this.votes.clear();
  }
}

import * as v from "valibot";
import { PACES } from "../../../shared/base/time.ts";
import { waitingOn } from "../../../shared/games/contract.ts";
import { pickle } from "../../../shared/games/pickle/index.ts";
import { parse } from "../../../shared/text/schema.ts";
import { inEnglish, inWords } from "../../support/in-english.ts";
import { playOf } from "../../support/players.ts";
import { seeded } from "../../support/random.ts";

export const [ANN, BOB, CLEO, DEV, EVE, FAY] = [0, 1, 2, 3, 4, 5];
const NAMES = ["Ann", "Bob", "Cleo", "Dev", "Eve", "Fay"];

/** A game of In a Pickle with a clock that the test turns. A refused move throws its code. */
export class Position {
  constructor(players, options = {}, pace = PACES.daily) {
    this.context = { now: 0, lag: 0, pace, random: seeded(7) };
    this.events = [];
    const roles = Array.isArray(players) ? players : Array(players).fill("player");
    this.#take(pickle.setUp(v.parse(pickle.options, options), roles, this.context));
  }

  #take(result) {
    const step = inEnglish(result);
    if (step.error) throw new Error(`${step.error.code}: ${step.error.message}`);
    this.state = step.state;
    this.events.push(...step.events);
    return this;
  }

  view(seat = null) {
    return pickle.view(this.state, seat);
  }

  get table() {
    return this.view().table;
  }

  get waitingOn() {
    return waitingOn(pickle.waits(this.state));
  }

  get deadline() {
    return pickle.clock(this.state, this.context)?.at ?? null;
  }

  get winners() {
    return pickle.winners(this.state);
  }

  get log() {
    return this.events.map((event) => inWords(pickle.log.describe(event, NAMES)));
  }

  /** How the last card to be settled went. */
  get verdict() {
    return this.events.findLast(({ type }) => type === "stands" || type === "falls")?.type;
  }

  hand(seat) {
    return this.view(seat).table.hand;
  }

  send(seat, move) {
    const checked = parse(pickle.move, move);
    return this.#take(
      checked.error ? checked : pickle.apply(this.state, seat, checked, this.context),
    );
  }

  play(seat, details) {
    return this.send(seat, playOf(this.view(seat), details));
  }

  swap(seat, cards = [], details = {}) {
    return this.send(seat, { type: "exchange", cards, ...details });
  }

  pass(seat, details) {
    return this.send(seat, { type: "pass", round: this.table.round?.number ?? 0, ...details });
  }

  #judge(seat, move) {
    return this.send(seat, { play: this.state.plays, ...move });
  }

  vote(seat, fits = true) {
    return this.#judge(seat, { type: "vote", fits });
  }

  challenge(seat, reason) {
    return this.#judge(seat, { type: "challenge", reason });
  }

  withdraw(seat) {
    return this.#judge(seat, { type: "withdraw" });
  }

  defend(text = "It does.") {
    return this.#judge(this.table.open.seat, { type: "defend", text });
  }

  concede(seat = this.table.open.seat) {
    return this.#judge(seat, { type: "concede" });
  }

  /** Judges give a thumbs up until the open card stands. */
  accept() {
    const { play, seat: player, thumbs } = this.table.open;
    for (const seat of thumbs.keys()) {
      if (seat !== player && this.table.open?.play === play) this.vote(seat);
    }
    return this;
  }

  /** Whoever's turn it is plays a card that stands. */
  lay(details) {
    return this.play(this.table.turn, details).accept();
  }

  /** Fills a row up to its fourth card, which stands. */
  startRound(fourth = {}) {
    const row = fourth.row ?? 0;
    while (this.table.rows[row].length < 3) this.lay({ row });
    return this.lay(fourth);
  }

  passRound() {
    while (this.table.round) this.pass(this.table.turn);
    return this;
  }

  setRole(seat, role) {
    const roles = Object.assign([...this.state.roles], { [seat]: role });
    return this.#take(pickle.reseat(this.state, roles, this.context));
  }

  wait(ms) {
    this.context.now += ms;
    const isDue = this.deadline !== null && this.context.now >= this.deadline;
    return isDue ? this.#take(pickle.expire(this.state, this.context)) : this;
  }
}

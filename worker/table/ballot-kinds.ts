// Each kind of ballot: when it can be put, what it takes, and what it does.

import type { Ballot, BallotKind } from "../../shared/api/answers.ts";
import { at } from "../../shared/base/lists.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { DAY, HOUR, millis } from "../../shared/base/time.ts";
import { type Message, say } from "../../shared/text/message.ts";
import { unseat } from "./presence.ts";
import { type Change, type GameRecord, isEndless } from "./record.ts";
import {
  botName,
  handSeatTo,
  newLinkHolder,
  newOccupant,
  replaceLink,
  reseat,
  retire,
  seatsIn,
  setRole,
} from "./seats.ts";

type Kind = {
  /** What its `target` is. A ballot about the whole game takes a majority of those dealt in. */
  about: "seat" | "applicant" | "game";
  /** Whether it can be put before the deal. */
  inLobby: boolean;
  /** Whether its player must be holding the game up, or else may be new or never have acted. */
  needs: "nothing" | "lateness" | "latenessOrNewness" | "latenessOrIdleness";
  /** Nobody else votes, since strangers could take a link by it, or block the last way back. */
  isForFounders?: true;
  /** It deals with someone who holds a game up, which nobody can in one that is endless. */
  isForHoldUps?: true;
  /** Why it can't be put about this seat, lateness aside. */
  objection?(record: GameRecord, seat: Seat): Message | null;
  /** How long its player's link has to object, once it is agreed by so many. */
  timeToObject(record: GameRecord, needed: number): number;
  carry(change: Change, target: number, ballot: Ballot): void;
  drop?(change: Change, target: number): void;
};

const noTime = (): number => 0;

/** Long enough for everyone who plays daily to have looked in. */
const timeIfEndless = (record: GameRecord): number => (isEndless(record) ? 3 * DAY : 0);

/** One player's word is enough only if the seat's owner has had long enough to be told. */
const hourIfAlone = (needed: number): number => (needed === 1 ? HOUR : 0);

export function timeToKeepLink({ pace }: GameRecord, needed: number): number {
  return Math.max(hourIfAlone(needed), millis(pace.voteSeconds));
}

function hasNoHand({ seats, dealtSeats }: GameRecord, seat: Seat): Message | null {
  return seat >= dealtSeats ? say("refusals.noHand", { name: at(seats, seat).name }) : null;
}

function ifGone(id: "refusals.hasLeft" | "refusals.alreadyLeft"): Kind["objection"] {
  return ({ seats }, seat) => {
    const { name, role } = at(seats, seat);
    return role === "gone" ? say(id, { name }) : null;
  };
}

function takeApplicant(record: GameRecord, number: number): GameRecord["applicants"][number] {
  const index = record.applicants.findIndex((applicant) => applicant.number === number);
  return at(record.applicants.splice(index, 1), 0);
}

export const KINDS: Record<BallotKind, Kind> = {
  relink: {
    about: "seat",
    inLobby: true,
    needs: "nothing",
    isForFounders: true,
    objection: ifGone("refusals.hasLeft"),
    timeToObject: timeToKeepLink,
    carry({ record }, seat, { ayes }) {
      replaceLink(record, seat, "reissued");
      Object.assign(at(record.seats, seat), { handedOut: true, mayFetchLink: ayes });
    },
  },
  remove: {
    about: "seat",
    inLobby: true,
    needs: "latenessOrNewness",
    objection: ifGone("refusals.alreadyLeft"),
    timeToObject: (record, needed) => (record.lobby ? hourIfAlone(needed) : timeIfEndless(record)),
    carry: (change, seat) => unseat(change, seat, "freed"),
  },
  offer: {
    about: "seat",
    inLobby: false,
    needs: "latenessOrIdleness",
    isForHoldUps: true,
    objection: (record, seat) =>
      hasNoHand(record, seat) ??
      (at(record.seats, seat).vacant ? say("refusals.alreadyOffered") : null),
    timeToObject: noTime,
    carry(change, seat) {
      const occupant = at(change.record.seats, seat);
      occupant.vacant = true;
      // The seat is skipped, unless that would leave one player to win with nobody judging.
      const others = seatsIn(change.record, "player", "bot").filter((other) => other !== seat);
      if (occupant.role !== "gone") setRole(change, seat, others.length > 1 ? "away" : "player");
    },
  },
  bot: {
    about: "seat",
    inLobby: false,
    needs: "lateness",
    isForHoldUps: true,
    objection: hasNoHand,
    timeToObject: noTime,
    carry: (change, seat) => handSeatTo(change, seat, newLinkHolder(botName(change.record)), "bot"),
  },
  end: {
    about: "game",
    inLobby: false,
    needs: "nothing",
    timeToObject: timeIfEndless,
    carry({ record }) {
      record.ended = true;
    },
  },
  admit: {
    about: "applicant",
    inLobby: false,
    needs: "nothing",
    timeToObject: noTime,
    carry(change, number) {
      const { record } = change;
      record.seats.push(newOccupant(record, takeApplicant(record, number), "juror"));
      reseat(change);
    },
    drop: ({ record }, number) =>
      retire(record, takeApplicant(record, number).secret, "notAdmitted"),
  },
};

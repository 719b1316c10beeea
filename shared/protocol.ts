import * as v from "valibot";
import type { GameEvent, Parts, Seat, Sight } from "./game.ts";
import { GAMES, type GameName } from "./games.ts";
import { DAY, PACES, type Pace, type PaceName, SECOND } from "./pace.ts";
import type { Refusal } from "./refusal.ts";
import { faultless, Name } from "./schema.ts";
import { sameNamesFault } from "./text.ts";

const SECONDS_RANGE = "must be a number of seconds from 1 to 2592000 (30 days)";
const Seconds = v.pipe(
  v.number(SECONDS_RANGE),
  v.minValue(1, SECONDS_RANGE),
  v.maxValue((30 * DAY) / SECOND, SECONDS_RANGE),
);

const PresetPace = v.pipe(
  v.picklist(Object.keys(PACES) as PaceName[]),
  v.transform((name): Pace => PACES[name]),
);

const CustomPace = v.strictObject({
  turnSeconds: v.optional(v.nullable(Seconds), PACES.daily.turnSeconds),
  voteSeconds: v.optional(Seconds, PACES.daily.voteSeconds),
  graceSeconds: v.optional(Seconds, PACES.daily.graceSeconds),
});

/** `options` is checked later, by the game that it is for. */
export const NewGame = v.strictObject({
  game: v.picklist(Object.keys(GAMES) as GameName[]),
  players: v.pipe(v.array(Name), faultless<string[]>(sameNamesFault)),
  options: v.optional(v.unknown(), {}),
  pace: v.optional(
    v.lazy((input) => (typeof input === "string" ? PresetPace : CustomPace)),
    "daily",
  ),
});
export type NewGame = v.InferOutput<typeof NewGame>;

export type Created = { id: string; seats: { name: string; link: string }[]; groupLink: string };

/** `move` is checked later, so that a repeated id is answered whatever comes with it. */
export const MoveRequest = v.strictObject({
  id: v.pipe(
    v.string(),
    v.check((id) => id !== "" && [...id].length <= 64, "must be 1 to 64 characters"),
  ),
  move: v.unknown(),
});

export type LogEntry<Event = GameEvent> = Event & { n: number; at: number; text: string };

export type LogPage = { events: LogEntry[]; more: boolean };

export type View<P extends Parts = Parts> = Sight<P> & {
  id: string;
  game: GameName;
  pace: Pace;
  version: number;
  now: number;
  status: "playing" | "over";
  you: Seat | null;
  seats: { name: string }[];
  waitingOn: Seat[];
  deadline: number | null;
  /** Which clock `deadline` belongs to. */
  clock: string | null;
  asleep: boolean;
  expiresAt: number;
  winners: Seat[];
  /** Lets any player share the group link. */
  groupSecret: string;
  logLength: number;
  /** The notable events from your last move on, oldest first. */
  news: LogEntry<P["event"]>[];
};

/** A move that the rules refuse comes back with the current view. */
export type MoveRefusal = Refusal & { view?: View };

import * as v from "valibot";
import { FACES } from "../base/faces.ts";
import { DAY, PACES, type Pace, type PaceName, SECOND } from "../base/time.ts";
import { GAMES } from "../games/list.ts";
import type { GameName } from "../games/titles.ts";
import { say } from "../text/message.ts";
import { sameNamesProblem } from "../text/player-text.ts";
import { checkWith, issue, Name, notAList, SomeRemark, whole } from "../text/schema.ts";
import { BALLOTS, REACTIONS } from "./answers.ts";

const MOST_SEATS = 99;

const SECONDS_RANGE = issue(say("fields.seconds"));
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

const AnyPace = v.lazy((input) => (typeof input === "string" ? PresetPace : notAList(CustomPace)));
const AnyGame = v.picklist(Object.keys(GAMES) as GameName[]);

/** `options` is checked later, by the game that it is for. */
export const NewGame = v.strictObject({
  game: AnyGame,
  // Counted first, so that a huge list is refused without being read. Each game has its own limit.
  players: v.pipe(
    v.array(v.unknown()),
    v.maxLength(MOST_SEATS, issue(say("fields.manyNames", { most: MOST_SEATS }))),
    v.array(Name),
    checkWith<string[]>(sameNamesProblem),
  ),
  options: v.optional(v.unknown(), {}),
  openSeats: v.optional(whole(0, MOST_SEATS), 0),
  bots: v.optional(whole(0, MOST_SEATS), 0),
  pace: v.optional(AnyPace, "daily"),
});
export type NewGame = v.InferOutput<typeof NewGame>;

/** What is left out stays as it was. */
export const NextGame = v.strictObject({
  game: v.optional(AnyGame),
  options: v.optional(v.unknown()),
  pace: v.optional(AnyPace),
  openSeats: v.optional(whole(0, MOST_SEATS), 0),
  bots: v.optional(whole(0, MOST_SEATS)),
});
export type NextGame = v.InferOutput<typeof NextGame>;

const RequestId = v.pipe(v.string(), v.regex(/^.{1,64}$/su, issue(say("fields.requestId"))));

const Key = v.pipe(v.string(), v.regex(/^[\w-]{20,64}$/, issue(say("fields.key"))));
const Newcomer = v.strictObject({ name: Name, key: v.optional(Key) });
const Pin = v.pipe(v.string(), v.regex(/^\d{4}$/, issue(say("fields.pin"))));
export const Nothing = v.strictObject({});

/** The body of each `POST /api/games/:id/<name>` that changes the table or the game on it. */
export const TABLE_REQUESTS = {
  // `move` is checked later, so that a repeated id is answered whatever comes with it.
  moves: v.strictObject({ id: RequestId, move: v.unknown(), laugh: v.optional(v.boolean()) }),
  join: Newcomer,
  jury: Newcomer,
  start: Nothing,
  sit: Nothing,
  link: v.strictObject({ key: v.optional(Key) }),
  leave: Nothing,
  pause: Nothing,
  resume: Nothing,
  close: Nothing,
  open: Nothing,
  nudge: Nothing,
  ballot: v.strictObject({
    kind: v.picklist(BALLOTS),
    target: v.optional(whole(0)),
    agree: v.optional(v.boolean(), true),
  }),
  chat: v.strictObject({
    text: SomeRemark,
    id: v.optional(RequestId),
  }),
  react: v.strictObject({ n: whole(1), emoji: v.picklist(REACTIONS) }),
  face: v.strictObject({ face: v.picklist(FACES, issue(say("fields.face"))) }),
  vouch: v.pipe(
    v.strictObject({
      request: whole(1),
      pictures: v.optional(v.pipe(v.array(v.string()), v.length(3, issue(say("fields.pictures"))))),
      agree: v.optional(v.boolean(), true),
    }),
    v.forward(
      v.check(({ pictures, agree }) => !agree || !!pictures, issue(say("fields.missing"))),
      ["pictures"],
    ),
  ),
};

export const NewPin = v.strictObject({ pin: Pin });

export type TableRequests = {
  [Name in keyof typeof TABLE_REQUESTS]: v.InferOutput<(typeof TABLE_REQUESTS)[Name]>;
} & { pin: { pin?: string } };

export const HandOver = v.strictObject({ seat: whole(0) });

export const Seen = v.strictObject({ chat: v.optional(whole(0)), result: v.optional(v.boolean()) });
export type Seen = v.InferOutput<typeof Seen>;

/** With `name`, it is refused if the seat is now someone else's. */
const WANTED_SEAT = { seat: whole(0), name: v.optional(Name) };

export const WayBack = v.variant("by", [
  v.strictObject({ ...WANTED_SEAT, by: v.optional(v.literal("pin")), pin: Pin }),
  v.strictObject({ ...WANTED_SEAT, by: v.literal("mail") }),
  v.strictObject({ ...WANTED_SEAT, by: v.literal("asking"), key: Key }),
]);
export type WayBack = v.InferOutput<typeof WayBack>;
export type WantedSeat = Pick<WayBack, "seat" | "name">;

export const NeverMind = v.strictObject({ key: Key });

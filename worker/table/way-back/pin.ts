import type { PinState } from "../../../shared/api/answers.ts";
import type { Link } from "../../../shared/api/link.ts";
import type { WantedSeat } from "../../../shared/api/requests.ts";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { say } from "../../../shared/text/message.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/text/refusal.ts";
import { digestOf, randomText, sameSecret } from "../../platform/secrets.ts";
import type { Change, GameRecord, Person } from "../record.ts";
import { seatAndName } from "../seats.ts";
import { MOVED_ON, ownerOf } from "./wanted-seat.ts";

const MOST_WRONG_TRIES = 5;
const SALT_LENGTH = 16;

const RUNS = "01234567890 09876543210";
/** 1111, 1212 and 1122. */
const REPEATS = /^(..)\1$|^(.)\2(.)\3$/;

export function pinStateOf({ pin }: Person): PinState {
  if (!pin) return "off";
  return pin.wrongTries < MOST_WRONG_TRIES ? "on" : "locked";
}

/** With no digits, it removes the PIN. */
export function setPin(record: GameRecord, seat: Seat, digits?: string): Refusal | null {
  if (record.next) return MOVED_ON;
  if (digits && (RUNS.includes(digits) || REPEATS.test(digits)))
    return refuse("malformed", say("wayBack.pinTooEasy"));
  const salt = randomText(SALT_LENGTH);
  at(record.seats, seat).pin = digits
    ? { salt, digest: digestOf(salt + digits), wrongTries: 0, triedAt: null }
    : null;
  return null;
}

/** A wrong try changes the record too. */
export function tryPin(change: Change, wanted: WantedSeat & { pin: string }): Link | Refusal {
  const { record, events, now } = change;
  const owner = ownerOf(record, wanted);
  if (isRefusal(owner)) return owner;
  const { pin, name, before, secret } = owner;
  if (!pin) return refuse("not_now", say("wayBack.noPin", { name, isNew: before.length > 0 }));
  if (pinStateOf(owner) === "locked") return refuse("not_now", say("wayBack.pinLocked"));

  if (sameSecret(digestOf(pin.salt + wanted.pin), pin.digest)) {
    Object.assign(pin, { wrongTries: 0, triedAt: now });
    events.push({ type: "cameBack", ...seatAndName(record, wanted.seat), by: "pin" });
    return { id: record.id, secret };
  }
  const left = MOST_WRONG_TRIES - ++pin.wrongTries;
  if (left > 0) return refuse("wrong_pin", say("wayBack.wrongPin", { name, left }));
  pin.triedAt = now;
  events.push({ type: "pinLocked", ...seatAndName(record, wanted.seat) });
  return refuse("wrong_pin", say("wayBack.pinLocked"));
}

import { type Refusal, refuse } from "../../shared/refusal.ts";
import type { TableRequests } from "../../shared/requests.ts";
import { newBallot } from "./ballots.ts";
import { nameTaken, newGuest, seatsIn } from "./seats.ts";
import { type Change, gameOf, type Sheet, statusOf } from "./sheet.ts";

const MOST_JURORS = 6;

export function hasJury(sheet: Sheet): boolean {
  return statusOf(sheet) === "playing" && (gameOf(sheet).hasJury?.(sheet.state) ?? false);
}

/** Asks to be a juror. The secret only watches until every player has agreed. */
export function applyForJury(
  change: Change,
  { name, key }: TableRequests["jury"],
): string | Refusal {
  const { sheet } = change;
  if (!hasJury(sheet)) return refuse("not_now", "This game isn't taking jurors.");
  const jurors = seatsIn(sheet, "juror").length + sheet.applicants.length;
  if (jurors >= MOST_JURORS || sheet.seats.length >= 5 * MOST_JURORS) {
    return refuse("table_full", `A jury has at most ${MOST_JURORS} members, applicants included.`);
  }
  const taken = nameTaken(sheet, name);
  if (taken) return taken;
  const applicant = { ...newGuest(name, key), number: sheet.version };
  sheet.applicants.push(applicant);
  sheet.ballots.push(newBallot("admit", applicant.number, name));
  change.events.push({ type: "applied", name });
  return applicant.secret;
}

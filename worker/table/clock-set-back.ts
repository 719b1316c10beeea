import { MINUTE } from "../../shared/pace.ts";
import type { Change, Sheet } from "./sheet.ts";

/** Two machines' clocks may differ a little without either being wrong. */
const SLACK = MINUTE;

export function wasClockSetBack(sheet: Sheet, now: number): boolean {
  return now < sheet.savedAt - SLACK;
}

/** Moves every wait back with the server's clock, or the game would stand still until it caught up. */
export function followClockBack({ sheet, now }: Change): void {
  const by = sheet.savedAt - now;
  const moved = (time: number | null): number | null => time && time - by;
  sheet.stoppedFor -= by;
  sheet.stoppedAt = moved(sheet.stoppedAt);
  sheet.botAt = moved(sheet.botAt);
  sheet.activeAt = Math.min(sheet.activeAt, now);
  sheet.warnedAt = null;
  for (const ballot of sheet.ballots) {
    ballot.effectiveAt = moved(ballot.effectiveAt);
    ballot.closesAt = moved(ballot.closesAt);
  }
  for (const sitter of sheet.seats) {
    sitter.nudgedAt = Math.min(sitter.nudgedAt, now);
    sitter.contact.testedAt = 0;
  }
  const channels = sheet.seats.flatMap(({ contact }) => [contact.email, contact.push]);
  for (const channel of [...channels, sheet.webhook]) {
    if (channel?.pending) channel.pending.dueAt -= by;
    if (channel) channel.toldAt = null;
  }
}

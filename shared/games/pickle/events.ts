import type { Seat } from "../../base/seats.ts";
import type { End } from "../../nouns/sentence.ts";
import { capitalised, counted, listOf, quoted } from "../../text/english.ts";

type About = { seat: Seat; play: number; card: string };

/** How a card was settled. Only a `vote` has a tally. */
export type Verdict =
  | { how: "thumbs" | "time" | "conceded" | "left" }
  | { how: "vote"; up: number; down: number; timedOut: boolean };

export type Event =
  | { type: "deal"; rows: string[] }
  | (About & { type: "play"; row: number; end: End; sentence: string; claim: string })
  | { type: "exchange"; seat: Seat; count: number }
  | { type: "pass"; seat: Seat }
  | { type: "timeout"; seat: Seat; inRound: boolean }
  | (About & { type: "vote"; fits: boolean })
  | (About & { type: "challenge" | "reason"; reason: string })
  | (About & { type: "defend"; defence: string })
  | (About & { type: "undefended" })
  | (About & Verdict & { type: "stands" | "falls" })
  | { type: "round"; seat: Seat; row: number }
  | { type: "rowWon"; seat: Seat; row: number; cards: string[]; sentence: string }
  | { type: "newRow"; row: number; card: string }
  | { type: "over"; winners: Seat[]; outOfCards: boolean };

function saying(text: string): string {
  return text ? `: ${quoted(text)}` : ".";
}

function describeVerdict(event: Extract<Event, Verdict>, who: string): string {
  const result = `${event.card} ${event.type === "stands" ? "stays" : "is out"}`;
  switch (event.how) {
    case "thumbs":
      return `${result}.`;
    case "time":
      return `Nobody objected in time, so ${result}.`;
    case "conceded":
      return `${who} gave in, so ${result}.`;
    case "left":
      return `${result}, because a player left.`;
    case "vote": {
      const tally = `${event.up} for and ${event.down} against`;
      return `${event.timedOut ? "Voting time ran out" : "The vote is in"}: ${result}, ${tally}.`;
    }
  }
}

export function describe(event: Event, names: string[]): string {
  const who = "seat" in event ? `${names[event.seat]}` : "";
  switch (event.type) {
    case "deal":
      return `The cards were dealt. The rows start with ${listOf(event.rows)}.`;
    case "play":
      return `${who} put ${event.sentence}${saying(event.claim)}`;
    case "exchange":
      return `${who} ${event.count ? `swapped ${counted(event.count, "card")}` : "skipped a turn"}.`;
    case "pass":
      return `${who} passed.`;
    case "timeout":
      return `${who} ran out of time and ${event.inRound ? "passed" : "missed a turn"}.`;
    case "vote":
      return `${who} gave ${event.card} a thumbs ${event.fits ? "up" : "down"}.`;
    case "challenge":
      return `${who} challenged ${event.card}${saying(event.reason)}`;
    case "reason":
      return `${who} argued against ${event.card}${saying(event.reason)}`;
    case "defend":
      return `${who} defended ${event.card}${saying(event.defence)}`;
    case "undefended":
      return `${who} didn’t defend ${event.card} in time, so the vote began.`;
    case "stands":
    case "falls":
      return describeVerdict(event, who);
    case "round":
      return `${who} started a Pickle Round.`;
    case "rowWon":
      return `${who} took the row: ${capitalised(event.sentence)}.`;
    case "newRow":
      return `A new row starts with ${event.card}.`;
    case "over": {
      const winners = listOf(event.winners.map((seat) => `${names[seat]}`));
      const result = `${winners} ${event.winners.length > 1 ? "shared the win" : "won the game"}!`;
      return event.outOfCards ? `The cards ran out. ${result}` : result;
    }
  }
}

export function isNews(event: Event): boolean {
  if (event.type === "stands") return event.how === "vote";
  return !["deal", "vote", "newRow"].includes(event.type);
}

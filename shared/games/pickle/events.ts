import type { Seat } from "../../base/seats.ts";
import type { Joke } from "../../nouns/joke.ts";
import type { End } from "../../nouns/sentence.ts";
import { cardName, type Message, say, type Text } from "../../text/message.ts";

type About = { seat: Seat; play: number; card: string };

/** How a card was settled. Only a `vote` has a tally, in which `silent` challengers count as down. */
export type Verdict =
  | { how: "thumbs" | "time" | "conceded" | "left" }
  | { how: "vote"; up: number; down: number; timedOut: boolean; silent?: number };

/** All that was said about a card that was challenged, and each seat's last thumb. */
export type Argument = {
  joke: Joke;
  challenges: { seat: Seat; reason: Text }[];
  /** Null if it never came to a defence. */
  defence: Text | null;
  thumbs: (boolean | null)[];
};

export type Event =
  | { type: "deal"; rows: string[] }
  | (About & { type: "play"; row: number; end: End; sentence: Text; claim: Text; wasReady?: true })
  | { type: "exchange"; seat: Seat; count: number }
  | { type: "pass"; seat: Seat; sitOut?: true }
  | { type: "timeout"; seat: Seat; inRound: boolean }
  | (About & { type: "vote"; fits: boolean })
  | (About & { type: "challenge" | "reason"; reason: Text })
  | (About & { type: "defend"; defence: Text })
  | (About & { type: "undefended" | "withdraw" })
  | (About & Verdict & { type: "stands" | "falls"; pictures?: string[]; argument?: Argument })
  | { type: "round"; seat: Seat; row: number }
  | { type: "rowWon"; seat: Seat; row: number; cards: string[]; sentence: Text }
  | { type: "newRow"; row: number; card: string }
  | { type: "over"; winners: Seat[]; outOfCards: boolean };

function describeVerdict(event: Extract<Event, Verdict>, who: string): Message {
  const about = { card: cardName(event.card), stays: event.type === "stands" };
  switch (event.how) {
    case "thumbs":
      return say("pickle.settled", about);
    case "time":
      return say("pickle.settledByTime", about);
    case "conceded":
      return say("pickle.conceded", { who, card: about.card });
    case "left":
      return say("pickle.playerLeft", { card: about.card });
    case "vote":
      return say("pickle.voted", {
        ...about,
        up: event.up,
        down: event.down,
        timedOut: event.timedOut,
        silenceCounted: !!event.silent,
      });
  }
}

export function describe(event: Event, names: string[]): Message {
  const who = "seat" in event ? `${names[event.seat]}` : "";
  const card = "card" in event ? cardName(event.card) : "";
  const saying = (remark: Text): Text => (remark ? say("rows.saying", { remark }) : ".");
  switch (event.type) {
    case "deal":
      return say("rows.deal", { cards: event.rows.map(cardName) });
    case "play":
      return say("pickle.play", { who, sentence: event.sentence, saying: saying(event.claim) });
    case "exchange":
      return say("pickle.exchange", { who, count: event.count });
    case "pass":
      return say("pickle.pass", { who, sitOut: !!event.sitOut });
    case "timeout":
      return say("pickle.timeout", { who, inRound: event.inRound });
    case "vote":
      return say("pickle.vote", { who, card, fits: event.fits });
    case "challenge":
      return say("pickle.challenge", { who, card, saying: saying(event.reason) });
    case "reason":
      return say("pickle.reason", { who, card, saying: saying(event.reason) });
    case "defend":
      return say("pickle.defend", { who, card, saying: saying(event.defence) });
    case "withdraw":
      return say("pickle.withdraw", { who, card });
    case "undefended":
      return say("pickle.undefended", { who, card });
    case "stands":
    case "falls":
      return describeVerdict(event, who);
    case "round":
      return say("pickle.round", { who });
    case "rowWon":
      return say("pickle.rowWon", { who, sentence: event.sentence });
    case "newRow":
      return say("pickle.newRow", { card });
    case "over": {
      const winners = event.winners.map((seat) => `${names[seat]}`);
      return say("pickle.over", { winners, count: winners.length, outOfCards: event.outOfCards });
    }
  }
}

export function isNews(event: Event): boolean {
  if (event.type === "stands") return event.how === "vote";
  return !["deal", "vote", "newRow"].includes(event.type);
}

export function concerns(event: Event): Seat | undefined {
  const isResult = ["stands", "falls", "rowWon"].includes(event.type) && isNews(event);
  return isResult && "seat" in event ? event.seat : undefined;
}

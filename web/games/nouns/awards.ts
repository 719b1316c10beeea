import text from "#text/page/laughs";
import type { LogEntry, View } from "../../../shared/api/answers.ts";
import { laughsIn } from "../../../shared/api/laughs.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Shareable } from "../../game-page/contract.ts";
import { fewNamesOf } from "../../game-page/people/people.ts";
import { type Award, award, best } from "../../game-page/result/awards.ts";
import type { ShownJoke } from "./joke.tsx";
import { inWords, shareableJokes } from "./posters.ts";

export type Played = LogEntry & { seat: Seat; joke: ShownJoke };

/** A picture with more would be too long to send. */
const MOST_SHARED = 2;

export function playsIn(log: LogEntry[]): Played[] {
  return log.filter((event): event is Played => event.source === "game" && !!event.joke);
}

/** They need not have stayed on the table. */
export function funniestIn(log: LogEntry[]): Played[] {
  const laughs = laughsIn(log);
  return best(playsIn(log), ({ n }) => laughs.find(({ to }) => to === n)?.by.length ?? 0);
}

export function jokeAward(picture: string, title: string, plays: Played[]): Award[] {
  return award(picture, title, plays, ({ joke }) => inWords(joke));
}

export function biggestLaugh(log: LogEntry[]): Award[] {
  return jokeAward("😂", text.biggestLaugh(), funniestIn(log));
}

/** The jokes that won an award, to go with the result. A long tie names all, and shows the first. */
export function toShare(view: View, title: string, plays: Played[]): Shareable | undefined {
  if (plays.length === 0) return undefined;
  const names = fewNamesOf(view, [...new Set(plays.map(({ seat }) => seat))]);
  const heading = plays.length > MOST_SHARED ? text.inATie({ title, names }) : title;
  return shareableJokes(view, heading, plays.slice(0, MOST_SHARED));
}

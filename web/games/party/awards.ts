import text from "#text/page/party-later";
import type { LogEntry } from "../../../shared/api/answers.ts";
import { favouritesIn } from "../../../shared/games/entries/favourites.ts";
import { type Award, award, standout } from "../../game-page/result/awards.ts";
import type { EntryEvent } from "../entries/types.ts";
import { biggestLaugh, jokeAward, type Played, playsIn } from "../nouns/awards.ts";

type PlayedEntry = Played & EntryEvent;

export function cardsOfTheParty(log: LogEntry[]): PlayedEntry[] {
  return favouritesIn(playsIn(log) as PlayedEntry[]);
}

export function awardsIn(log: LogEntry[]): Award[] {
  const entries = playsIn(log) as PlayedEntry[];
  const builder = standout(entries.filter(({ joins }) => joins).map(({ seat }) => seat));
  return [
    ...jokeAward("⭐", text.favourite(), cardsOfTheParty(log)),
    ...biggestLaugh(log),
    ...award("📦", text.builder(), builder, text.built),
  ];
}

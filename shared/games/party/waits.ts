import { at } from "../../base/lists.ts";
import { type Placed, sentenceOf } from "../../nouns/sentence.ts";
import { say, type Text } from "../../text/message.ts";
import type { GameView, Scene, Wait } from "../contract.ts";
import { awaited, endOf } from "./duties.ts";
import type { Event } from "./events.ts";
import { favouritesIn } from "./favourites.ts";
import type { Revealed, State } from "./state.ts";
import type { Party, ShownEntry } from "./view.ts";

/** Everyone is told the same, so that a notice gives away nobody's entry. */
export function waits(state: State): Wait[] {
  const { step, entries, rows } = state;
  const end = endOf(state);
  const about = { end: `${end}`, entries: entries.length };
  const noun = sentenceOf([at(at(rows, -1), end === "small" ? 0 : -1)]);
  const wait = {
    key: `step:${step}`,
    why: say("party.why", about),
    ask: say("party.ask", about),
    subject: say("party.subject", { end: about.end, noun }),
    job: { label: say("party.job", about), screen: "turn" },
    blocks: true,
  };
  return awaited(state).map((seat) => ({ seat, ...wait }));
}

/** More would be too long a mail. */
const MOST_SHOWN = 5;

/** The entries to vote on, which are what a mail is opened for, and the last vote's favourites. */
export function scene({ table: { entries, results, end } }: GameView<Party>): Scene<Event> {
  const play = (entry: ShownEntry | Revealed): { pair: Placed[]; said: Text } => ({
    pair: entry.judged,
    said: entry.claim,
  });
  const favourites = favouritesIn(results?.entries ?? []);
  const more = Math.max(0, entries.length - MOST_SHOWN);
  const galleries = [
    { title: say("party.toVoteOn", { more }), plays: entries.slice(0, MOST_SHOWN).map(play) },
    {
      title: say("party.favourites", { count: favourites.length }),
      plays: favourites.map((entry) => ({ ...play(entry), seat: entry.seat })),
    },
  ];
  return {
    cards: [],
    remarks: [],
    galleries,
    table: [],
    repeats: ({ type }) => ["entry", "step", "over"].includes(type) || (type === "scores" && !end),
  };
}

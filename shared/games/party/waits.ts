import { at } from "../../base/lists.ts";
import { say } from "../../text/message.ts";
import type { GameView, Scene, Wait } from "../contract.ts";
import { questionAbout } from "../entries/entries.ts";
import { favouritesIn } from "../entries/favourites.ts";
import { galleriesOf } from "../entries/galleries.ts";
import { awaited, endOf } from "./duties.ts";
import type { Event } from "./events.ts";
import type { State } from "./state.ts";
import type { Party } from "./view.ts";

/** Everyone is told the same, so that a notice gives away nobody's entry. */
export function waits(state: State): Wait[] {
  const { step, entries, rows } = state;
  const end = endOf(state);
  const about = { end: `${end}`, entries: entries.length };
  const wait = {
    key: `step:${step}`,
    why: say("party.why", about),
    ask: say("party.ask", about),
    subject: end ? questionAbout(at(rows, -1), end) : say("party.lastSubject"),
    job: { label: say("party.job", about), screen: "turn" },
    blocks: true,
  };
  return awaited(state).map((seat) => ({ seat, ...wait }));
}

export function scene({ table: { entries, results, end } }: GameView<Party>): Scene<Event> {
  return {
    cards: [],
    remarks: [],
    galleries: galleriesOf(entries, favouritesIn(results?.entries ?? [])),
    table: [],
    repeats: ({ type }) => ["entry", "step", "over"].includes(type) || (type === "scores" && !end),
  };
}

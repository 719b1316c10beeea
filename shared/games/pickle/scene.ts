import { at } from "../../base/lists.ts";
import { cardInPictures, rowInPictures } from "../../nouns/pictured.ts";
import { say } from "../../text/message.ts";
import type { GameView, Scene } from "../contract.ts";
import type { Event } from "./events.ts";
import type { OpenCard, Pickle } from "./view.ts";

/** More would not fit a mail on a phone. */
const MOST_BOXES = 5;

function remarksOf({ seat, claim, challenges, defence }: OpenCard): Scene["remarks"] {
  const objections = challenges.map(({ seat, reason }) => ({
    seat,
    said: reason || say("pickle.noWay"),
    isAgainst: true,
  }));
  return [{ seat, said: claim }, ...objections, { seat, said: defence }].filter(({ said }) => said);
}

/**
 * The card being judged and its argument, or else the row being fought over or the one that ended
 * the game, and all four rows.
 */
export function scene({ table }: GameView<Pickle>): Scene<Event> {
  const { open, round, placed } = table;
  const lastWon = table.turn === null ? table.wonRows.at(-1)?.cards : undefined;
  const shown = open?.judged ?? (round ? at(placed, round.row) : (lastWon ?? []));
  const newest = open?.card ?? shown.at(-1)?.card;
  return {
    cards: shown.slice(-MOST_BOXES).map(({ card }) => ({
      name: cardInPictures(card),
      card,
      isNew: card === newest,
    })),
    pair: shown.length === 2 ? shown : undefined,
    inWords: rowInPictures(shown),
    remarks: open ? remarksOf(open) : [],
    // During an argument, the rest of the table is beside the point.
    table:
      open && open.phase !== "unchallenged"
        ? []
        : placed.filter((row) => row.length > 0).map(rowInPictures),
    repeats: (event) => "play" in event && event.play === open?.play,
  };
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Created } from "../../../shared/api/answers.ts";
import { range } from "../../../shared/base/lists.ts";
import type { PaceName } from "../../../shared/base/time.ts";
import { type GameName, TITLES } from "../../../shared/games/titles.ts";
import { KEYS } from "../../client/keys.ts";
import { useRequest } from "../../client/request.ts";
import { goToSeat } from "../../client/seat.ts";
import { useRemembered } from "../../client/storage.ts";
import { Choice } from "../../games/choices.tsx";
import type { Chosen, Listing } from "../../games/listing.ts";
import { ErrorNote } from "../../ui/error-note.tsx";
import { rememberMade } from "../share/made.ts";
import { namesFault, readNames } from "./names.ts";

const USUAL_PLAYERS = 4;
const EXTRAS = [
  ["openSeats", "Open seats, by invitation"],
  ["bots", "Bots"],
] as const;

export function NewGame({ game, listing }: { game: GameName; listing: Listing }): VNode {
  const [typed, setTyped] = useRemembered(KEYS.names);
  const [pace, setPace] = useState<PaceName>("daily");
  const [chosen, setChosen] = useState<Chosen>({});
  const [extra, setExtra] = useState({ openSeats: 0, bots: 0 });
  const [mistake, setMistake] = useState<string | null>(null);
  const { ask, fault } = useRequest();
  const players = readNames(typed ?? "");
  const count = players.length + extra.openSeats + extra.bots;
  const { min, max } = listing.players;

  async function deal(event: Event): Promise<void> {
    event.preventDefault();
    const found = namesFault(players, listing.players, extra.openSeats + extra.bots);
    setMistake(found);
    const body = { game, players, pace, ...extra, options: listing.options(chosen) };
    const made = !found && (await ask<Created>("/games", body));
    if (!made) return;
    // With no links to hand out, the share page has nothing to say.
    if (made.seats.length > 1) rememberMade(made, TITLES[game], extra.openSeats);
    else goToSeat(made.seats[0] ?? null);
  }

  return (
    <form class="new-game stack" onSubmit={deal}>
      <div class="stack tight">
        <label for="names">
          <b>Who’s playing?</b>{" "}
          <span class="small">
            {min} to {max} names, yours first
          </span>
        </label>
        <textarea
          id="names"
          class="field"
          rows={2}
          placeholder="Ann, Bob, Cleo"
          autocapitalize="words"
          spellcheck={false}
          value={typed ?? ""}
          onInput={(event) => {
            setTyped(event.currentTarget.value);
            setMistake(null);
          }}
        />
        {players.length > 0 && (
          <ol class="chips" aria-label="Players, in turn order">
            {players.slice(0, 2 * max).map((name, seat) => (
              <li key={seat} dir="auto">
                {name}
              </li>
            ))}
          </ol>
        )}
        <div class="extras">
          {EXTRAS.map(([kind, label]) => (
            <label key={kind} class="small">
              <select
                class="field"
                value={extra[kind]}
                onChange={(event) =>
                  setExtra({ ...extra, [kind]: Number(event.currentTarget.value) })
                }
              >
                {range(max).map((number) => (
                  <option key={number}>{number}</option>
                ))}
              </select>
              {label}
            </label>
          ))}
        </div>
      </div>
      <Choice<PaceName>
        legend="How fast?"
        value={pace}
        pick={setPace}
        answers={[
          ["live", "Right now", "Everyone is online"],
          ["daily", "Daily", "Up to 2 days for a turn"],
          ["relaxed", "Relaxed", "Up to a week for a turn"],
        ]}
      />
      <listing.Choices
        players={count < min ? USUAL_PLAYERS : Math.min(count, max)}
        pace={pace}
        chosen={chosen}
        choose={(change) => setChosen({ ...chosen, ...change })}
      />
      <div class="deal stack tight">
        <ErrorNote text={mistake ?? fault} />
        <button type="submit" class="button">
          {extra.openSeats ? "Set the table" : "Deal the cards"}
        </button>
      </div>
    </form>
  );
}

import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameName } from "../../shared/games.ts";
import type { PaceName } from "../../shared/pace.ts";
import type { Created } from "../../shared/protocol.ts";
import { isRefusal } from "../../shared/refusal.ts";
import { call } from "../api.ts";
import { useRemembered } from "../device.ts";
import type { Chosen, Offer } from "../games.ts";
import { rememberMade } from "../share/made.ts";
import { Choice } from "./choice.tsx";
import { namesFault, readNames } from "./names.ts";

const USUAL_PLAYERS = 4;

export function NewGame({ game, offer }: { game: GameName; offer: Offer }): VNode {
  const [typed, setTyped] = useRemembered<string>("names");
  const [pace, setPace] = useState<PaceName>("daily");
  const [chosen, setChosen] = useState<Chosen>({});
  const [fault, setFault] = useState<string | null>(null);
  const dealing = useRef(false);
  const players = readNames(typed ?? "");
  const { min, max } = offer.players;

  async function deal(event: Event): Promise<void> {
    event.preventDefault();
    const mistake = namesFault(players, offer.players);
    setFault(mistake);
    if (mistake || dealing.current) return;
    dealing.current = true;
    const body = { game, players, pace, options: offer.options(chosen) };
    const answer = await call<Created>("/games", { body });
    dealing.current = false;
    if (!answer) setFault("Can’t reach the server. Check your connection and try again.");
    else if (isRefusal(answer)) setFault(answer.error.message);
    else rememberMade(answer, offer.title);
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
            setFault(null);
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
      <offer.Choices
        players={players.length < min ? USUAL_PLAYERS : Math.min(players.length, max)}
        pace={pace}
        chosen={chosen}
        choose={(change) => setChosen({ ...chosen, ...change })}
      />
      {fault && (
        <p class="note bad" role="alert">
          {fault}
        </p>
      )}
      <button type="submit" class="button">
        Deal the cards
      </button>
    </form>
  );
}

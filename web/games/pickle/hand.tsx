import type { VNode } from "preact";
import { at } from "../../../shared/base/lists.ts";
import { CARDS_FOR_A_ROUND, MOST_EXCHANGED } from "../../../shared/games/pickle/numbers.ts";
import { Button } from "../../ui/button.tsx";
import { counted } from "../../ui/english.ts";
import type { MoveDraft } from "./draft.ts";
import { HandedBack, Held } from "./held.tsx";
import { RemarkField } from "./remark.tsx";
import { Sentence } from "./sentence.tsx";
import type { Props, TurnMove } from "./types.ts";

type HandProps = Props & { draft: MoveDraft };

/** Your cards, and the making of a move from them. */
export function Hand({ view, draft, send }: HandProps): VNode {
  const { hand, turn, round, held, plays } = view.table;
  const { swap, play } = draft;
  const canMove = view.legal.includes("exchange") || view.legal.includes("pass");
  const early = turn !== view.you;
  const make = (move: TurnMove): void => send({ ...move, early, seen: plays }, draft.key);

  function tap(card: string): void {
    if (!swap) draft.change({ card: card === draft.card ? undefined : card, modifier: undefined });
    else if (swap.includes(card)) draft.change({ swap: swap.filter((other) => other !== card) });
    else if (swap.length < MOST_EXCHANGED) draft.change({ swap: [...swap, card] });
  }

  const startsRound = !round && play?.cards.length === CARDS_FOR_A_ROUND;
  const confirmation = early ? "Play it on my turn" : "Play it";
  const lacksClaim = view.options.oneSentence && !draft.claim?.trim();

  function playCard(): void {
    if (!play) return;
    const { card, row, end, modifier, neighbourModifier, preposition } = play;
    const words = { modifier, neighbourModifier, preposition, claim: draft.claim };
    const thenPass = startsRound && !draft.keepLastGo;
    make({ type: "play", card, row, end, onto: at(view.table.rows, row), ...words, thenPass });
  }

  return (
    <>
      <HandedBack view={view} draft={draft} />
      {held && <Held view={view} move={held} send={send} />}
      <ul class="hand" aria-label="Your hand">
        {hand.map((card) => (
          <li key={card}>
            <button
              type="button"
              class="card"
              aria-pressed={swap ? swap.includes(card) : card === draft.card}
              aria-disabled={!canMove || undefined}
              onClick={() => canMove && tap(card)}
            >
              {card}
            </button>
          </li>
        ))}
      </ul>
      <div class="aside" aria-live="polite">
        {play && <Sentence view={view} draft={draft} play={play} />}
        {swap && (
          <p class="small centre">Tap up to {MOST_EXCHANGED} cards. Swapping uses up your turn.</p>
        )}
        {!canMove && round && !view.paused && (
          <p class="small centre">You’ve had your go in this round.</p>
        )}
      </div>
      {!swap && (play || draft.claim !== undefined) && (
        <RemarkField
          label={`Make your case ${view.options.oneSentence ? "in one sentence" : "(optional)"}`}
          text={draft.claim ?? ""}
          short={view.options.oneSentence}
          onInput={(claim) => draft.change({ claim })}
        />
      )}
      {startsRound && (
        <label class="tick small">
          <input
            type="checkbox"
            checked={!draft.keepLastGo}
            onChange={() => draft.change({ keepLastGo: !draft.keepLastGo })}
          />
          This starts a Pickle Round. If I still lead at my last go, take the row for me.
        </label>
      )}
      {swap ? (
        <div class="buttons">
          <Button look="plain" onClick={() => draft.change({ swap: undefined })}>
            Back
          </Button>
          <Button onClick={() => make({ type: "exchange", cards: swap })}>
            {swap.length ? `Swap ${counted(swap.length, "card")}` : "Skip my turn"}
          </Button>
        </div>
      ) : (
        canMove &&
        (!held || draft.card) && (
          <div class="buttons">
            {round ? (
              <Button look="plain" onClick={() => make({ type: "pass", round: round.number })}>
                {early ? "Pass early" : "Pass"}
              </Button>
            ) : (
              <Button look="plain" onClick={() => draft.change({ swap: [], card: undefined })}>
                Swap cards
              </Button>
            )}
            <Button off={!play || lacksClaim} onClick={playCard}>
              {play ? confirmation : draft.card ? "Now tap a +" : "Tap a card"}
            </Button>
          </div>
        )
      )}
    </>
  );
}

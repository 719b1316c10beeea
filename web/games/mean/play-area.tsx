import type { VNode } from "preact";
import text from "#text/page/mean";
import type { View } from "../../../shared/api/answers.ts";
import { going, playName, some } from "../../../shared/games/mean/card-names.ts";
import { VALUES } from "../../../shared/games/mean/cards.ts";
import type { Frame } from "../../../shared/games/mean/frame.ts";
import type { Table } from "../../../shared/games/mean/view.ts";
import { Captions } from "../../game-page/captions.tsx";
import { whoIs } from "../../game-page/people/people.ts";
import type { Draft } from "./draft.ts";
import { ARROWS, Face, named } from "./face.tsx";

const MOST_SHOWN = 5;

/** A replay has only a frame of the table. */
type Shown = Frame & Partial<Table>;

type Props = { view: View; table: Shown; captions?: number };

export function PlayArea({ view, table, captions }: Props): VNode {
  const { playArea, direction, allowed, toClear, owed, turn } = table;
  const shown = playArea.slice(-MOST_SHOWN);
  const fromTop = shown.map((played) => named(playName(played))).reverse();
  return (
    <section class={`play-area ${direction ?? ""}`} aria-label={text.playArea()}>
      <h2 key={`${direction}${owed}`}>
        <span aria-hidden="true">
          {owed ? <i>{"😈".repeat(owed)}</i> : direction && ARROWS[direction]}{" "}
        </span>
        {owed
          ? text.debt({ owed, ...whoIs(view, turn ?? 0) })
          : direction
            ? named(going(direction))
            : text.blank()}
      </h2>
      <div
        class="fan"
        role="img"
        aria-label={text.fromTop({ count: shown.length, cards: fromTop.join(", ") })}
      >
        {shown.map((played, index) => (
          <Face key={playArea.length - shown.length + index} {...played} />
        ))}
        {shown.length === 0 && <span class="face empty" />}
      </div>
      {!!captions && <Captions view={view} most={captions} />}
      {allowed && turn !== null && (
        <p class="ladder" aria-hidden="true">
          {VALUES.map((value) => (
            <span key={value} class={allowed.includes(value) ? "open" : ""}>
              {value}
            </span>
          ))}
        </p>
      )}
      {toClear && turn !== null && <p class="small">{text.toClear({ toClear })}</p>}
    </section>
  );
}

function Piles({ table, draft }: { table: Shown; draft?: Draft }): VNode {
  const { piles, toTake = 0, drawDeck } = table;
  const picked = draft?.piles ?? [];

  function pick(pile: number): void {
    const others = picked.filter((other) => other !== pile);
    // One pick too many gives up the oldest.
    draft?.restart({ piles: picked.includes(pile) ? others : [...others, pile].slice(-toTake) });
  }

  return (
    <section class={toTake ? "piles taking" : "piles"} aria-label={text.piles()}>
      <p class="small">
        <b>{text.piles()}</b> {drawDeck !== undefined && text.toDraw({ drawDeck })}
      </p>
      <div>
        {piles.map(({ top, size }, pile) => (
          <button
            key={pile}
            type="button"
            class="pick"
            disabled={!toTake}
            aria-pressed={picked.includes(pile)}
            onClick={() => pick(pile)}
          >
            <Face card={top} />
            <i aria-hidden="true">{picked.includes(pile) ? "✓" : size}</i>
            <span class="unseen">
              {text.pile({ number: pile + 1, size, top: named(some(top)) })}
            </span>
          </button>
        ))}
        {piles.length === 0 && <p class="small">{text.noPiles()}</p>}
      </div>
    </section>
  );
}

/** The Play Area and the piles. It is red while a player owes some, and `isRoomy` over a small hand. */
export function Felt(props: Props & { draft?: Draft; isRoomy?: boolean }): VNode {
  const { table, isRoomy = true } = props;
  return (
    <div class={`felt mean-felt ${table.owed ? "hit" : ""} ${isRoomy ? "roomy" : ""}`}>
      <PlayArea {...props} />
      <Piles {...props} />
    </div>
  );
}

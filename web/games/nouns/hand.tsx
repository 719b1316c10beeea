import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/hand";
import { useDoubleTap } from "../../ui/controls.tsx";
import { type Deck, Face, picturesIn, widthOf } from "./cards.tsx";
import "./hand.css";

type Props = {
  deck: Deck;
  hand: string[];
  pressed: string[];
  toSwap?: string[];
  tap?(card: string): void;
  /** What the cards are, if not this player's hand. */
  label?: string;
  children?: ComponentChildren;
};

export function Hand({ deck, hand, pressed, toSwap, tap, label, children }: Props): VNode {
  const isDoubleTap = useDoubleTap();
  const letters = hand.reduce((sum, card) => sum + Math.max(6, widthOf(card)) + 1, 0);
  return (
    <ul class="cluster hand" aria-label={label ?? text.yourHand()} style={{ "--letters": letters }}>
      {hand.map((card, index) => (
        <li
          key={card}
          style={{ "--width": widthOf(card), "--tilt": index - (hand.length - 1) / 2 }}
        >
          <button
            type="button"
            class="box"
            aria-pressed={pressed.includes(card)}
            aria-disabled={!tap || undefined}
            onClick={() => isDoubleTap(card) || tap?.(card)}
          >
            <Face card={card} pictures={picturesIn(deck, card)} />
            {toSwap?.includes(card) && (
              <i class="marked" role="img" aria-label={text.toSwap()}>
                🔄
              </i>
            )}
          </button>
        </li>
      ))}
      {children}
    </ul>
  );
}

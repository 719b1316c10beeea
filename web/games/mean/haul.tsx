import type { ComponentChildren, VNode } from "preact";
import type { View } from "../../../shared/api/answers.ts";
import { range } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { Avatar } from "../../ui/avatar.tsx";
import "./haul.css";

const MOST_DRAWN = 24;

type Props = {
  view: View;
  seat: Seat;
  cards: number;
  picture: string;
  children: ComponentChildren;
};

/** Cards coming down on a player, one for each that they must take. */
export function Haul({ view, seat, cards, picture, children }: Props): VNode {
  const drawn = Math.min(cards, MOST_DRAWN);
  return (
    <div class="felt scene hit haul">
      <p class="tally" aria-hidden="true">
        <i>{picture}</i> {cards > 0 && `+${cards}`}
      </p>
      <div class="heap" aria-hidden="true">
        {range(drawn).map((card) => (
          <span key={card} style={{ "--n": card, "--across": (card + 0.5) / drawn - 0.5 }} />
        ))}
        <Avatar seats={view.seats} seat={seat} />
      </div>
      <p class="big">{children}</p>
    </div>
  );
}

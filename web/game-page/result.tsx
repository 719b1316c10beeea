import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/table";
import type { View } from "../../shared/api/answers.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Confetti } from "../ui/confetti.tsx";
import { nameOf, resultTitle } from "./people.ts";
import { Step } from "./step.tsx";
import "./result.css";

type Props = {
  view: View;
  hint?: string;
  places: { seat: Seat; score: string }[];
  foot: ComponentChildren;
};

/** How a game ended: the winners large, and everyone's score. */
export default function Result({ view, hint, places, foot }: Props): VNode {
  const { winners } = view;
  return (
    <Step
      name="result"
      title={resultTitle(view)}
      hint={winners.length ? hint : text.nobodyWon()}
      foot={foot}
    >
      <div class="felt scene">
        {winners.length > 0 && (
          <p class="winners" aria-hidden="true">
            {winners.map((seat) => (
              <Avatar key={seat} seats={view.seats} seat={seat} />
            ))}
          </p>
        )}
        <ol class="places" aria-label={text.places()}>
          {places.map(({ seat, score }) => (
            <li key={seat} class={winners.includes(seat) ? "winner" : ""}>
              <Avatar seats={view.seats} seat={seat} />
              <b translate={false}>{nameOf(view, seat)}</b>
              <span>{score}</span>
            </li>
          ))}
        </ol>
        {winners.length > 0 && <Confetti />}
      </div>
    </Step>
  );
}

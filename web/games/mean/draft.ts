import { useState } from "preact/hooks";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Card, Direction, Value } from "../../../shared/games/mean/cards.ts";
import type { Table } from "../../../shared/games/mean/view.ts";

/** What the player has tapped so far on this turn. */
type Choices = {
  card?: Card;
  as?: Value;
  count?: number;
  direction?: Direction;
  swapWith?: Seat;
  piles?: number[];
};

export type MoveDraft = Choices & {
  piles: number[];
  change(choices: Choices): void;
  restart(choices: Choices): void;
};

export function useDraft({ step }: Table): MoveDraft {
  const [saved, save] = useState<{ step: number; choices: Choices }>();
  const choices = saved?.step === step ? saved.choices : {};
  return {
    piles: [],
    ...choices,
    change: (more) => save({ step, choices: { ...choices, ...more } }),
    restart: (choices) => save({ step, choices }),
  };
}

// The making of a move: a row of answers for each thing that the chosen card leaves open.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { range } from "../../../shared/base/lists.ts";
import { going, playName } from "../../../shared/games/mean/card-names.ts";
import type { Direction } from "../../../shared/games/mean/cards.ts";
import type { Playable } from "../../../shared/games/mean/play-area.ts";
import { realName } from "../../game-page/screen.ts";
import { Button } from "../../ui/button.tsx";
import { counted } from "../../ui/english.ts";
import { named } from "./card-words.ts";
import type { MoveDraft } from "./draft.ts";
import { ARROWS } from "./face.tsx";
import type { Props } from "./types.ts";

type TurnProps = Props & { draft: MoveDraft };

const DIRECTIONS: Direction[] = ["up", "down"];

type QuestionProps<T> = {
  ask: string;
  answers: T[];
  chosen: T | undefined;
  label?(answer: T): string;
  choose(answer: T): void;
};

function Question<T>({
  ask,
  answers,
  chosen,
  label = String,
  choose,
}: QuestionProps<T>): VNode | null {
  if (answers.length < 2) return null;
  return (
    <fieldset class="question">
      <legend class="small">{ask}</legend>
      {answers.map((answer) => (
        <button
          key={answer}
          type="button"
          class="button plain"
          aria-pressed={answer === chosen}
          onClick={() => choose(answer)}
        >
          {label(answer)}
        </button>
      ))}
    </fieldset>
  );
}

/** The only answer needs no tap. */
function settled<T>(answers: T[], isChosen: (answer: T) => boolean): T | undefined {
  return answers.length === 1 ? answers[0] : answers.find(isChosen);
}

function Play({ view, draft, send, way }: TurnProps & { way: Playable }): VNode {
  const { step, partners, handSizes } = view.table;
  const count = Math.min(draft.count ?? way.most, way.most);
  const direction = way.direction ?? draft.direction;
  const swapWith = settled(partners, (seat) => seat === draft.swapWith);
  const lacks = !direction ? "Up or down?" : way.swaps && swapWith === undefined && "Pick a player";
  const effects = [
    way.swaps && swapWith !== undefined && `swap with ${realName(view, swapWith)}`,
    count === way.toClear ? "clear it" : direction !== view.table.direction && `go ${direction}`,
  ];
  const sentence = [`Play ${named(playName(way, count))}`, ...effects].filter(Boolean).join(", ");
  const play = (): void =>
    send({ type: "play", step, card: way.card, count, as: way.value, direction, swapWith });
  return (
    <>
      <Question
        ask="How many?"
        answers={range(way.most).map((fewer) => fewer + 1)}
        chosen={count}
        choose={(count) => draft.change({ count })}
      />
      <Question
        ask="Which way?"
        answers={way.direction ? [] : DIRECTIONS}
        chosen={direction}
        label={(direction) => `${ARROWS[direction]} ${named(going(direction))}`}
        choose={(direction) => draft.change({ direction })}
      />
      <Question
        ask="Swap with"
        answers={way.swaps ? partners : []}
        chosen={swapWith}
        label={(seat) => `${realName(view, seat)} (${handSizes[seat]})`}
        choose={(swapWith) => draft.change({ swapWith })}
      />
      <div class="buttons confirm">
        <Button off={!!lacks} onClick={play}>
          {lacks || sentence}
        </Button>
      </div>
    </>
  );
}

/** Under a large hand on a small phone, the next thing to answer may be out of view. */
function revealQuestion(): void {
  const questions = [...document.querySelectorAll(".question")];
  const next = questions.find((question) => !question.querySelector("[aria-pressed=true]"));
  (next ?? questions[0])?.scrollIntoView({ block: "nearest" });
}

export function Turn(props: TurnProps): VNode {
  const { view, draft, send } = props;
  const { step, playable, toTake, playArea } = view.table;
  const ways = playable.filter(({ card }) => card === draft.card);
  const way = settled(ways, ({ value }) => value === draft.as);
  useEffect(revealQuestion, [draft.card, draft.as, draft.direction]);
  return (
    <>
      <Question
        ask="Play it as"
        answers={ways.map(({ value }) => value)}
        chosen={way?.value}
        choose={(as) => draft.change({ as })}
      />
      {way && <Play {...props} way={way} />}
      {toTake > 0 && !way && (
        <Button look="against" onClick={() => send({ type: "take", step, piles: draft.piles })}>
          Take {counted(toTake, "pile")}
        </Button>
      )}
      {view.legal.includes("pickUp") && (
        <Button look="against" onClick={() => send({ type: "pickUp", step })}>
          Pick up {counted(playArea.length, "card")}
        </Button>
      )}
    </>
  );
}

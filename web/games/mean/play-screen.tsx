// The making of a play: one question at a time, for each thing that the chosen card leaves open.

import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/mean";
import { at, range } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { going, playName, some } from "../../../shared/games/mean/card-names.ts";
import type { Card, Direction, Played, Value } from "../../../shared/games/mean/cards.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Answers, Button, useTapGuard } from "../../ui/controls.tsx";
import type { Draft } from "./draft.ts";
import { ARROWS, effectOf, Face, named } from "./face.tsx";
import { PlayArea } from "./play-area.tsx";
import type { Props } from "./types.ts";

const DIRECTIONS: Direction[] = ["up", "down"];

type QuestionProps<T> = {
  ask: string;
  answers: T[];
  chosen?: T;
  label(answer: T): ComponentChildren;
  look?: string;
  choose(answer: T): void;
};

function Question<T>(props: QuestionProps<T>): VNode {
  const { ask, answers, chosen, label, look = "button plain", choose } = props;
  return (
    // biome-ignore lint/a11y/useSemanticElements: WebKit loses the tap on a button that moves inside a fieldset.
    <div role="group" aria-label={ask} class={`choose ${useTapGuard(ask)}`}>
      <h2>{ask}</h2>
      <div class="cluster">
        {answers.map((answer) => (
          <button
            key={answer}
            type="button"
            class={look}
            aria-pressed={answer === chosen}
            onClick={() => choose(answer)}
          >
            {label(answer)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** The only answer needs no tap. */
function settled<T>(answers: T[], isChosen: (answer: T) => boolean): T | undefined {
  return answers.length === 1 ? answers[0] : answers.find(isChosen);
}

type PlayProps = Props & { draft: Draft; card: Card };

export function PlayScreen({ view, draft, send, card }: PlayProps): VNode {
  const { step, playable, partners, handSizes } = view.table;
  useBackButton(() => draft.restart({}));
  const ways = playable.filter((way) => way.card === card);
  const way = settled(ways, ({ value }) => value === draft.as);
  const count = way ? Math.min(draft.count ?? way.most, way.most) : 1;
  const direction = way?.direction ?? draft.direction;
  const swapWith = way?.swaps ? settled(partners, (seat) => seat === draft.swapWith) : undefined;
  const isReady = way && direction && (!way.swaps || swapWith !== undefined);
  const summary =
    way &&
    text.playSummary({
      cards: named(playName(way, count)),
      swaps: swapWith !== undefined,
      who: nameOf(view, swapWith ?? 0),
      result:
        count === way.toClear
          ? "clear"
          : direction === view.table.direction
            ? "same"
            : `${direction}`,
    });

  function question(): VNode | false {
    if (!way) {
      const label = (value: Value): VNode => (
        <>
          <Face card={value} />
          <span class="unseen">{[value, effectOf(value)].filter(Boolean).join(", ")}</span>
        </>
      );
      return (
        <Question
          ask={text.playAs()}
          look="pick"
          answers={ways.map(({ value }) => value)}
          label={label}
          choose={(as) => draft.change({ as })}
        />
      );
    }
    if (!direction) {
      const label = (one: Direction): string => `${ARROWS[one]} ${named(going(one))}`;
      return (
        <Question
          ask={text.whichWay()}
          answers={DIRECTIONS}
          label={label}
          choose={(direction) => draft.change({ direction })}
        />
      );
    }
    if (!isReady) {
      const label = (seat: Seat): string =>
        text.partner({ who: nameOf(view, seat), count: at(handSizes, seat) });
      return (
        <Question
          ask={text.swapWith()}
          answers={partners}
          label={label}
          choose={(swapWith) => draft.change({ swapWith })}
        />
      );
    }
    const counts = range(way.most).map((fewer) => fewer + 1);
    return (
      way.most > 1 && (
        <Question
          ask={text.howMany()}
          answers={counts}
          chosen={count}
          label={String}
          choose={(count) => draft.change({ count })}
        />
      )
    );
  }

  const foot = (
    <>
      {question()}
      <Answers about={!!isReady}>
        <Button look="plain back" onClick={() => draft.restart({})}>
          {text.back()}
        </Button>
        {isReady && summary && (
          <Button
            onClick={() =>
              send({ type: "play", step, card, count, as: way.value, direction, swapWith }, summary)
            }
          >
            {summary}
          </Button>
        )}
      </Answers>
    </>
  );
  const played = range(count).map(() => ({ card, value: way?.value }) as Played);
  const landed = (
    <div class="felt mean-felt roomy">
      <PlayArea
        view={view}
        table={{
          ...view.table,
          playArea: [...view.table.playArea, ...played],
          turn: null,
          owed: 0,
          direction: direction ?? null,
        }}
      />
    </div>
  );
  const effect = way && effectOf(way.value);
  const hint = effect ? text.cardEffect({ effect }) : !way && text.wildHint();
  return (
    <Screen
      name="play"
      title={text.playTitle({ cards: named(way ? playName(way, count) : some(card)) })}
      hint={hint}
      foot={foot}
      sent={landed}
    >
      <div class="felt mean-felt">
        <PlayArea view={view} table={view.table} />
        <div class="fan chosen" aria-hidden="true">
          {range(count).map((copy) => (
            <Face key={copy} card={card} value={way?.value} />
          ))}
        </div>
      </div>
    </Screen>
  );
}

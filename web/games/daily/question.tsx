import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/daily";
import { dayOfWeek } from "../../../shared/games/daily/numbers.ts";
import type { Placed } from "../../../shared/nouns/sentence.ts";
import { jokeOn, PlayPicture, type ShownJoke } from "../nouns/joke.tsx";
import type { DailyView, Question } from "./types.ts";

export function dayTitle({ table }: DailyView): string {
  return text.day({ day: dayOfWeek(table.step) });
}

/** A play with a question mark where its card would be. */
export function asJoke(view: DailyView, { card, end }: Question): ShownJoke {
  const judged = (end === "small" ? ["?", card] : [card, "?"]).map(
    (card): Placed => ({ card, by: null, modifier: "", preposition: "in" }),
  );
  return jokeOn(view, { judged, card: "?" });
}

export function Streak({ days }: { days: number }): VNode | null {
  if (days === 0) return null;
  return (
    <b class="pill streak" role="img" aria-label={text.streak({ days })}>
      🔥 {days}
    </b>
  );
}

type Props = { view: DailyView; question: Question; look?: string; children?: ComponentChildren };

export function QuestionScene({ view, question, look = "", children }: Props): VNode {
  return (
    <div class={`felt joke asked ${look}`} data-end={question.end}>
      <Streak days={view.table.streak} />
      <PlayPicture joke={asJoke(view, question)} />
      <h2>{question.text}</h2>
      {children}
    </div>
  );
}

export function Today({ view }: { view: DailyView }): VNode {
  const { question, twist } = view.table;
  return (
    <QuestionScene view={view} question={question}>
      <p class="pill">{text.twist({ twist })}</p>
    </QuestionScene>
  );
}

import type { VNode } from "preact";
import text from "#text/page/daily";
import { cardLabel } from "../../client/nouns.ts";
import { nameOf, rivalsOf, roleOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Avatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/controls.tsx";
import { Hand } from "../nouns/hand.tsx";
import { QuestionScene } from "./question.tsx";
import type { DailyView, GuessProps } from "./types.ts";

function isCouple(view: DailyView): boolean {
  return rivalsOf(view).filter((seat) => roleOf(view, seat) !== "gone").length === 1;
}

/** Which of four cards another player chose yesterday. */
export function GuessScreen({ view, guess, send, done }: GuessProps): VNode {
  const { n, seat, among, question } = guess;
  const { step, team } = view.table;
  const who = nameOf(view, seat);
  const foot = (
    <>
      <div class="in-rows two">
        <Hand
          deck={view}
          hand={among}
          pressed={[]}
          label={text.among({ who })}
          tap={(card) => send({ type: "guess", step, n, card }, cardLabel(card))}
        />
      </div>
      <Button look="link" onClick={done}>
        {text.skip()}
      </Button>
    </>
  );
  return (
    <Screen
      name={`entry-${n} guess`}
      title={text.guessTitle({ who })}
      hint={isCouple(view) ? text.guessHint() : text.tooFewToVote()}
      foot={foot}
      untimed
    >
      <QuestionScene view={view} question={question} look="round">
        <span class="corner">
          <Avatar seats={view.seats} seat={seat} />
        </span>
        {team.guesses + team.best > 0 && isCouple(view) && <p class="pill">{text.youTwo(team)}</p>}
      </QuestionScene>
    </Screen>
  );
}

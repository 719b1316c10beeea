import type { VNode } from "preact";
import text from "#text/page/daily";
import entriesText from "#text/page/entries";
import { LAUGH } from "../../../shared/api/answers.ts";
import { cardLabel } from "../../client/nouns.ts";
import { nameOf, rivalsOf, roleOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Avatar } from "../../ui/avatar.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import { said } from "../nouns/cards.tsx";
import { Hand } from "../nouns/hand.tsx";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import { QuestionScene } from "./question.tsx";
import type { DailyView, Guess, Props } from "./types.ts";
import "../nouns/spotlight.css";

type GuessProps = Pick<Props, "view" | "send"> & { guess: Guess; done(): void };

function isCouple(view: DailyView): boolean {
  return rivalsOf(view).filter((seat) => roleOf(view, seat) !== "gone").length === 1;
}

function Asking({ view, guess, send, done }: GuessProps): VNode {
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

/** One of yesterday's cards: which of four it was, and then its joke. A blank is only shown. */
export function GuessScreen(props: GuessProps): VNode {
  const { view, guess, send, done } = props;
  const { n, seat, card, claim, judged, guessed } = guess;
  if (!card || !judged) return <Asking {...props} />;
  const { step, laughed } = view.table;
  const who = nameOf(view, seat);
  const isRight = guessed === card;
  const hasLaughed = laughed.includes(n);
  const laughs = hasLaughed ? laughed.filter((other) => other !== n) : [...laughed, n];
  const foot = (
    <Answers>
      <button
        type="button"
        class="button plain laugh"
        aria-label={entriesText.laughAt({ sentence: said(judged) })}
        aria-pressed={hasLaughed}
        onClick={() => send({ type: "vote", step, picks: [], laughs }, LAUGH)}
      >
        <i>{LAUGH}</i>
      </button>
      <Button onClick={done}>{entriesText.carryOn()}</Button>
    </Answers>
  );
  const outcome = guessed ? (isRight ? "right" : "wrong") : "blank";
  return (
    <Screen
      name={`entry-${n} answer`}
      title={text.answerTitle({ outcome, who })}
      hint={text.answerHint({ outcome, who, guessed: cardLabel(guessed ?? "") })}
      foot={foot}
      untimed
    >
      <JokeScene
        joke={jokeOn(view, { judged, card, claim })}
        look={isRight ? "spotlight" : "round"}
      >
        <span class="signed">
          <Avatar seats={view.seats} seat={seat} /> <b translate={false}>{who}</b>
        </span>
      </JokeScene>
    </Screen>
  );
}

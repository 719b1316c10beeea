import type { VNode } from "preact";
import text from "#text/page/daily-later";
import entriesText from "#text/page/entries";
import { LAUGH } from "../../../shared/api/answers.ts";
import { cardLabel } from "../../client/nouns.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Avatar } from "../../ui/avatar.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import { said } from "../nouns/cards.tsx";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import type { GuessProps } from "./types.ts";
import "../nouns/spotlight.css";

/** A card that has been guessed at, with its joke. A blank is shown so at once. */
export default function AnswerScreen({ view, guess, send, done }: GuessProps): VNode {
  const { n, seat, card = "", claim, judged = [], guessed } = guess;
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

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/sentence";
import { at } from "../../../shared/base/lists.ts";
import { canWin } from "../../../shared/base/seats.ts";
import { CARDS_FOR_A_ROUND } from "../../../shared/games/pickle/numbers.ts";
import { judgedCards } from "../../../shared/nouns/sentence.ts";
import { roleOf, whoIs } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Answers, Button, Tick } from "../../ui/controls.tsx";
import { JokeScene, jokeOn, PlayPicture } from "../nouns/joke.tsx";
import { RemarkField, remarkProblem, remarkToSend } from "../nouns/remark.tsx";
import { claimPhrases, Wording } from "../nouns/wording.tsx";
import type { Draft } from "./draft.ts";
import type { TableProps } from "./table-screen.tsx";

type Props = TableProps & { play: NonNullable<Draft["play"]> };

/** The sentence and its claim, before the card is played. */
export default function SentenceScreen(props: Props): VNode {
  const { view, draft, play, make } = props;
  const { round, turn, rows } = view.table;
  const { oneSentence, story, allowOn, rowWinner } = view.options;
  const [hasTried, setHasTried] = useState(false);
  const cards = judgedCards(play.cards, play.end, story);
  const startsRound = !round && play.cards.length === CARDS_FOR_A_ROUND;
  const largest = play.cards.findLast(({ by }) => by === null || canWin(roleOf(view, by)))?.by;
  const leader = whoIs(view, (rowWinner === "largest" ? largest : null) ?? play.seat);
  const wouldLead = startsRound && leader.isYou;
  const goBack = (): void => draft.change({ spot: undefined });
  useBackButton(goBack);
  const claim = draft.claim ?? "";
  const isMissing = oneSentence && !claim.trim();
  const problem = remarkProblem(claim, oneSentence);

  function playIt(): void {
    setHasTried(true);
    if (problem || isMissing) return;
    const { card, row, end, modifier, neighbourModifier, preposition } = play;
    const words = { modifier, neighbourModifier, preposition, claim: remarkToSend(claim) };
    const thenPass = wouldLead && !draft.keepLastGo;
    make({ type: "play", card, row, end, onto: at(rows, row), ...words, thenPass });
  }

  const joke = jokeOn(view, { judged: cards, card: play.card, claim: claim.trim() });
  const foot = (
    <>
      <RemarkField
        label={text.claim({ oneSentence })}
        value={claim}
        phrases={claimPhrases(view, cards)}
        problem={problem ?? (hasTried && isMissing ? text.claimNeeded() : null)}
        onInput={(claim) => draft.change({ claim })}
      />
      {wouldLead && (
        <Tick
          isSmall
          checked={!draft.keepLastGo}
          set={(isOn) => draft.change({ keepLastGo: !isOn })}
        >
          {text.thenPass()}
        </Tick>
      )}
      <Answers>
        <Button look="plain back" onClick={goBack}>
          {text.back()}
        </Button>
        <Button onClick={playIt}>{turn === view.you ? text.playIt() : text.playLater()}</Button>
      </Answers>
    </>
  );
  const hint = startsRound ? text.startsRound(leader) : text.sentenceHint();
  return (
    <Screen
      name="sentence"
      title={text.sentenceTitle()}
      hint={hint}
      untimed={!!view.table.open}
      foot={foot}
      sent={<JokeScene joke={joke} />}
    >
      <div class="felt joke">
        <PlayPicture joke={joke} />
        <Wording cards={cards} end={play.end} allowOn={allowOn} change={draft.change} />
      </div>
    </Screen>
  );
}

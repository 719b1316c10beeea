import type { VNode } from "preact";
import afterText from "#text/page/after-move";
import todayText from "#text/page/daily";
import text from "#text/page/daily-later";
import entriesText from "#text/page/entries";
import type { Shareable } from "../../game-page/contract.ts";
import { isSeated, onlookerHint, rivalsOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { ShareIt } from "../../game-page/share/share-it.tsx";
import { Suggestion } from "../../game-page/visit/suggestion.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import { ownJoke } from "../entries/own-play.ts";
import type { Again } from "../entries/step.ts";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import { drawPair, shareableJokes } from "../nouns/posters.ts";
import { asJoke, dayTitle, Streak, Today } from "./question.tsx";
import type { DailyView, Props } from "./types.ts";
import "../../game-page/visit/visit.css";

/** The last winning joke and today's question. It says nothing of any card that is still secret. */
function toTell(view: DailyView, isAlone: boolean): Shareable {
  const { results, question, twist, choice } = view.table;
  const winner = results?.entries.find(({ joins }) => joins);
  const won =
    winner &&
    shareableJokes(view, text.lastWinner(), [{ joke: jokeOn(view, winner), seat: winner.seat }]);
  const lines = [text.todaysQuestion({ question: question.text }), todayText.twist({ twist })];
  const call = isAlone ? text.joinUs() : choice?.type === "play" && text.iHavePlayed();
  return {
    lines: [...(won?.lines ?? []), ...lines, ...(call ? [call] : [])],
    draw(poster) {
      if (won) won.draw(poster);
      else drawPair(poster, asJoke(view, question), 5.5);
      poster.paragraph(`${lines[0]}`, { size: 60, weight: 800 });
      poster.paragraph(`${lines[1]}`, { size: 44, weight: 600 });
    },
  };
}

type DoneProps = Props & { goTo(part: Again): void; guessAgain(): void };

/** For whoever has played or passed today, or is only watching. */
export default function DoneScreen({ view, goTo, guessAgain, children }: DoneProps): VNode {
  const { open } = useSession();
  const { choice, results, entries, guesses, picked, streak } = view.table;
  const joke = ownJoke(view);
  const isAlone = rivalsOf(view).length === 0 && view.takesLatecomers;
  const mayJudge = isSeated(view);
  const links: [label: string, go: () => void, isShown: unknown][] = [
    [joke ? entriesText.changeCard() : text.playAfterAll(), () => goTo("play"), choice],
    [
      picked?.length ? entriesText.changeVote() : text.vote(),
      () => goTo("vote"),
      mayJudge && entries.length,
    ],
    [text.yesterdaysCards({ count: guesses.length }), guessAgain, mayJudge && guesses.length],
    [text.lastResults(), () => goTo("results"), results],
    [text.album(), () => open("replay"), !isAlone],
  ];
  const foot = (
    <>
      <Suggestion />
      <Answers>
        <ShareIt look="gold" {...toTell(view, isAlone)}>
          {isAlone ? text.invite() : afterText.tellTheGroup()}
        </ShareIt>
      </Answers>
      <div class="links">
        {links.map(
          ([label, go, isShown]) =>
            !!isShown && (
              <Button key={label} look="link" onClick={go}>
                {label}
              </Button>
            ),
        )}
        {children}
      </div>
    </>
  );
  const title = choice ? text.doneTitle({ isAlone }) : dayTitle(view);
  return (
    <Screen
      name="waiting"
      title={view.paused ? entriesText.paused() : title}
      hint={onlookerHint(view) ?? text.doneHint({ state: isAlone ? "alone" : `${choice?.type}` })}
      foot={foot}
      mayBeLong
    >
      {joke ? (
        <JokeScene joke={joke}>
          <Streak days={streak} />
        </JokeScene>
      ) : (
        <Today view={view} />
      )}
    </Screen>
  );
}

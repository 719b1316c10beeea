// How the cards that were last judged did.

import type { VNode } from "preact";
import text from "#text/page/daily-later";
import revealText from "#text/page/reveal";
import { cardLabel } from "../../client/nouns.ts";
import { fewNamesOf, nameOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { LaughButton } from "../../game-page/talk/laughs.tsx";
import { Avatar } from "../../ui/avatar.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import { RevealScreen, useLaughableEntry } from "../entries/reveal.tsx";
import { type ResultSlide, Stage, type Trimmings } from "../entries/slides.tsx";
import type { Revealed } from "../entries/types.ts";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import { JokeLine } from "../nouns/joke-line.tsx";
import ShareJoke from "../nouns/share-joke.tsx";
import type { DailyView, Results } from "./types.ts";

type Props = { view: DailyView; results: Results; done(): void };

function winnerSlide({ view, results }: Props, trimmings: Trimmings): ResultSlide {
  const winners = results.entries.filter(({ joins }) => joins);
  const hasWinner = winners.length > 0;
  const entries = hasWinner ? winners : results.entries;
  const isTie = results.entries.filter(({ picks }) => picks === winners[0]?.picks).length > 1;
  const look = hasWinner ? "spotlight" : "";
  return {
    title: hasWinner ? text.winner() : revealText.everyCard(),
    hint: hasWinner ? text.joinsRow({ isTie }) : undefined,
    picture: <Stage {...trimmings} {...{ view, entries, look }} ms={0} />,
    entries,
    isTop: true,
    ms: 0,
  };
}

function HowItDid({ view, results, entry }: Props & { entry: Revealed }): VNode {
  const { n, card, seat, laughs } = entry;
  const guesses = results.guesses?.filter((guess) => guess.n === n) ?? [];
  const lines = [...new Set(guesses.map((guess) => guess.card))].map((guessed) => {
    const seats = guesses.filter((guess) => guess.card === guessed).map((guess) => guess.seat);
    const who = { names: fewNamesOf(view, seats), count: seats.length };
    return guessed === card ? text.knewIt(who) : text.thought({ ...who, card: cardLabel(guessed) });
  });
  if (laughs.length > 0)
    lines.push(`😂 ${revealText.laughed({ names: fewNamesOf(view, laughs) })}`);
  return (
    <span class="how-it-did">
      <span class="signed">
        <Avatar seats={view.seats} seat={seat} /> <b translate={false}>{nameOf(view, seat)}</b>
      </span>
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </span>
  );
}

/** What is news is how your own card did, since you have seen the other. */
function GuessedScreen(props: Props): VNode {
  const { view, results, done } = props;
  const laughable = useLaughableEntry(results);
  const [first, other] = [...results.entries]
    .reverse()
    .sort((a, b) => +(b.seat === view.you) - +(a.seat === view.you)) as [Revealed, Revealed?];
  const isYours = first.seat === view.you;
  const wasTried = results.guesses?.some(({ n }) => n === first.n);
  const outcome = first.picks > 0 ? "right" : wasTried ? "wrong" : "none";
  const forCard = isYours ? first.picks : 0;
  const forGuess = (view.table.gained[view.you ?? -1] ?? 0) - forCard;
  const joke = jokeOn(view, first);
  const foot = (
    <Answers>
      <LaughButton play={laughable(first)} card={first.card} />
      <ShareJoke joke={joke} seat={first.seat} />
      <Button onClick={done}>{revealText.carryOn()}</Button>
    </Answers>
  );
  return (
    <Screen
      name="guessed"
      title={isYours ? text.yourCard({ outcome }) : revealText.everyCard()}
      hint={text.forGuesses({ forCard, forGuess })}
      foot={foot}
      untimed
      mayBeLong
    >
      <JokeScene joke={joke} look={first.joins ? "spotlight" : "round"}>
        <HowItDid {...props} entry={first} />
      </JokeScene>
      {other && (
        <ul class="jokes">
          <JokeLine joke={jokeOn(view, other)} note={<HowItDid {...props} entry={other} />}>
            <LaughButton play={laughable(other)} card={other.card} look="icon" />
          </JokeLine>
        </ul>
      )}
    </Screen>
  );
}

export default function ResultsScreen(props: Props): VNode {
  if (props.results.guesses) return <GuessedScreen {...props} />;
  return (
    <RevealScreen
      {...props}
      slidesWith={(trimmings) => [winnerSlide(props, trimmings)]}
      pointsForAPick={1}
    />
  );
}

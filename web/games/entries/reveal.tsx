import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import text from "#text/page/reveal";
import { at } from "../../../shared/base/lists.ts";
import { fewNamesOf, isSeated } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { ShareIt } from "../../game-page/share/share-it.tsx";
import { useSlide } from "../../game-page/slides.ts";
import { type Laughable, LaughButton, useLaughable } from "../../game-page/talk/laughs.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Answers, Button } from "../../ui/controls.tsx";
import { jokeOn } from "../nouns/joke.tsx";
import { JokeLine } from "../nouns/joke-line.tsx";
import { shareableJokes } from "../nouns/posters.ts";
import ShareJoke from "../nouns/share-joke.tsx";
import { type ResultSlide, RevealedList, type Trimmings, useIsNamed } from "./slides.tsx";
import type { EntriesView, EntryEvent, Results, Revealed } from "./types.ts";

type Props = { view: EntriesView; results: Results; done(): void };

type Show = {
  slidesWith(trimmings: Trimmings): ResultSlide[];
  /** When the vote closed, if the phone is to keep time with the room. */
  startedAt?: number;
  pointsForAPick: number;
};

/** A picture with more would be too long to send. */
const MOST_SHARED = 4;

export function useLaughableEntry({ step }: Results): (entry: Revealed) => Laughable | undefined {
  const find = useLaughable<EntryEvent>();
  return ({ seat }) => find((event) => event.step === step && event.seat === seat);
}

/** The player's own joke, how it did, and where each point came from. */
function YourResult({
  view,
  results,
  pointsForAPick,
  laughable,
  shown,
}: Props &
  Show & { shown: Revealed[]; laughable(entry: Revealed): Laughable | undefined }): VNode | null {
  const { gained } = view.table;
  const own = results.entries.find(({ seat }) => seat === view.you);
  const points = gained[view.you ?? -1] ?? 0;
  const forPicks = (own?.picks ?? 0) * pointsForAPick;
  const why = points > 0 && text.gained({ forPicks, forVoting: points - forPicks });
  if (!own)
    return isSeated(view) ? (
      <p class="centre small">{[text.noCard(), why].filter(Boolean).join(" ")}</p>
    ) : null;
  const laughers = laughable(own)?.by ?? own.laughs;
  const ahead = results.entries.filter(({ picks }) => picks > own.picks).length;
  const level = results.entries.filter(({ picks }) => picks === own.picks).length;
  const lines = [
    own.picks > 0 && text.yourPlace({ place: ahead + 1, isTie: level > 1 }),
    laughers.length > 0 && text.laughed({ names: fewNamesOf(view, laughers) }),
    why,
  ];
  const words = lines.filter(Boolean).join(" ") || text.yours();
  // It is on the felt already.
  if (shown.includes(own)) return <p class="note hint">{words}</p>;
  return (
    <ul class="jokes">
      <JokeLine joke={jokeOn(view, own)} look="yours" note={<span class="signed">{words}</span>} />
    </ul>
  );
}

function EveryJoke({ view, results, done, ...trimmings }: Props & Trimmings): VNode {
  useBackButton(done);
  const foot = (
    <Answers>
      <Button onClick={done}>{text.back()}</Button>
    </Answers>
  );
  return (
    <Screen name="every-joke" title={text.everyCard()} foot={foot} untimed mayBeLong>
      <RevealedList view={view} entries={[...results.entries].reverse()} {...trimmings} isNamed />
    </Screen>
  );
}

/**
 * Whose was whose. While the show is on, a phone keeps time with the room. Afterwards, or once it is
 * skipped, it goes straight to the favourite, at the player's own speed.
 */
export function RevealScreen(props: Props & Show): VNode {
  const { view, results, done, startedAt } = props;
  const { skew } = useSession();
  const [keepsTime, setKeepsTime] = useState(startedAt !== undefined);
  const [index, setIndex] = useState(0);
  const [showsAll, setShowsAll] = useState(false);
  const laughable = useLaughableEntry(results);
  const trimmings: Trimmings = {
    laughsAt: (entry) => (laughable(entry)?.by ?? entry.laughs).length,
    buttons: (entry) => (
      <>
        <LaughButton play={laughable(entry)} card={entry.card} look="icon" />
        {showsAll && <ShareJoke joke={jokeOn(view, entry)} seat={entry.seat} isSmall />}
      </>
    ),
  };
  const slides = props.slidesWith(trimmings);
  const fromTop = slides.slice(slides.findIndex(({ isTop }) => isTop));
  const timed = useSlide(slides, keepsTime ? startedAt : undefined, skew);
  const { title, hint, picture, entries, isTop } = timed ?? at(fromTop, index);
  const isNamed = useIsNamed(title);
  const isOver = view.status === "over";

  // The winner is named everywhere at once.
  const wasWatching = useRef(false);
  useEffect(() => {
    if (wasWatching.current && keepsTime && isOver && !timed && !document.hidden) done();
    wasWatching.current = !!timed;
  }, [!!timed]);

  if (showsAll)
    return (
      <EveryJoke view={view} results={results} done={() => setShowsAll(false)} {...trimmings} />
    );
  const isWaiting = !!timed && (isOver || !isTop);
  const isLast = index === fromTop.length - 1;
  const [only] = entries.length === 1 ? entries : [];
  const jokes = entries.map((entry) => ({ joke: jokeOn(view, entry), seat: entry.seat }));
  const canShare = !isWaiting && jokes.length > 0 && jokes.length <= MOST_SHARED;
  const foot = (
    <>
      <Answers about={isWaiting}>
        {only && <LaughButton play={laughable(only)} card={only.card} />}
        {canShare && <ShareIt {...shareableJokes(view, title, jokes)} />}
        {isWaiting ? (
          <Button look="plain" onClick={() => setKeepsTime(false)}>
            {text.skip()}
          </Button>
        ) : (
          <Button onClick={isLast ? done : () => setIndex(index + 1)}>
            {isLast ? text.carryOn() : text.next()}
          </Button>
        )}
      </Answers>
      {!isWaiting && results.entries.length > 1 && (
        <Button look="link" onClick={() => setShowsAll(true)}>
          {text.seeAll({ count: results.entries.length })}
        </Button>
      )}
    </>
  );
  return (
    <Screen
      name={`slide-${index}-${isWaiting} reveal`}
      title={title}
      hint={hint}
      foot={foot}
      untimed
      mayBeLong
    >
      {picture}
      {isTop && (
        <div class={timed && !isNamed ? "your-result masked" : "your-result"}>
          <YourResult {...props} shown={entries} laughable={laughable} />
        </div>
      )}
    </Screen>
  );
}

import type { VNode } from "preact";
import text from "#text/page/story";
import { nameOf } from "../../../game-page/people/people.ts";
import { type Laughable, LaughButton, useLaughable } from "../../../game-page/talk/laughs.tsx";
import type { ShownJoke } from "../../nouns/joke.tsx";
import { JokeLine } from "../../nouns/joke-line.tsx";
import ShareJoke from "../../nouns/share-joke.tsx";
import { Speech } from "../argument.tsx";
import type { PickleView } from "../types.ts";
import type { Argument, Episode } from "./rows-won.ts";

type LinesProps = { view: PickleView; episode: Episode; laughable?: Laughable };

function Lines({ view, episode, laughable }: LinesProps): VNode {
  const { play, said, verdict } = episode;
  // A reason may follow its challenge, but reads better as part of it.
  const reasonOf = (seat: number): string =>
    said
      .flatMap((line) =>
        (line.type === "challenge" || line.type === "reason") && line.seat === seat
          ? line.reason
          : [],
      )
      .join("");
  function wordsOf(line: Argument): { label: string; said?: string; isAgainst?: boolean } {
    const who = nameOf(view, line.seat);
    if (line.type === "withdraw") return { label: line.text };
    if (line.type === "defend") return { label: text.defended({ who }), said: line.defence };
    return { label: text.challenged({ who }), said: reasonOf(line.seat), isAgainst: true };
  }
  const wasArgued = verdict && (verdict.type === "falls" || said.length > 0);
  const joke = play.joke as ShownJoke;
  const player = <span class="signed">{nameOf(view, play.seat)}</span>;
  return (
    <>
      <JokeLine joke={joke} note={player}>
        <LaughButton play={laughable} card={play.card} look="icon" />
        <ShareJoke joke={joke} seat={play.seat} isSmall />
      </JokeLine>
      {said
        .filter(({ type }) => type !== "reason")
        .map((line) => (
          <Speech key={line.n} view={view} seat={line.seat} {...wordsOf(line)} />
        ))}
      {wasArgued && <li class="outcome small">{verdict.text}</li>}
    </>
  );
}

/** Each card that was played, with all that was said about it. */
export function Episodes({ view, episodes }: { view: PickleView; episodes: Episode[] }): VNode {
  const find = useLaughable();
  return (
    <ol class="talk">
      {episodes.map((episode) => (
        <Lines
          key={episode.play.n}
          view={view}
          episode={episode}
          laughable={find(({ n }) => n === episode.play.n)}
        />
      ))}
    </ol>
  );
}

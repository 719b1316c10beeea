import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/pickle";
import type { View } from "../../../shared/api/answers.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Argument } from "../../../shared/games/pickle/events.ts";
import type { Worded } from "../../../shared/text/message.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { JokeScene, jokeOn } from "../nouns/joke.tsx";
import type { OpenCard, PickleView } from "./types.ts";

/** A card and all that has been said about it, while it is judged or afterwards. */
export type Case = Worded<Argument> & { seat: Seat; play: number; judges: Seat[] };

export function caseOf(view: PickleView, open: OpenCard): Case {
  const hasThumbs = open.phase === "vote" || open.thumbs.includes(true);
  return {
    ...open,
    joke: jokeOn(view, open),
    defence: open.phase === "vote" ? open.defence : null,
    judges: hasThumbs ? open.judges : [],
  };
}

/** Whether this player has yet to give the open card a thumb. */
export function mayJudge({ legal, you, table: { open } }: PickleView): boolean {
  return legal.includes("vote") && open?.thumbs[you ?? -1] === null;
}

function Thumbs({ view, judges, thumbs }: Case & { view: View }): VNode {
  return (
    <ul class="cluster thumbs" aria-label={text.thumbs()}>
      {judges.map((seat) => {
        const thumb = thumbs[seat];
        const label = text.thumb({
          who: nameOf(view, seat),
          thumb: thumb ? "up" : thumb === false ? "down" : "none",
        });
        return (
          <li key={seat} title={label}>
            <Avatar seats={view.seats} seat={seat} />
            <i key={label} role="img" aria-label={label}>
              {thumb ? "👍" : thumb === false ? "👎" : "…"}
            </i>
          </li>
        );
      })}
    </ul>
  );
}

type Props = {
  view: PickleView;
  about: Case;
  look?: string;
  /** The claim and its player are then the first line of the argument, and not on the felt. */
  isArgued?: boolean;
  children?: ComponentChildren;
};

export function JudgedCard({ view, about, look, isArgued, children }: Props): VNode {
  const { seat, joke, judges } = about;
  const asPlayed = view.table.open?.play === about.play ? view.asPlayed : [];
  return (
    <JokeScene joke={isArgued ? { ...joke, claim: "" } : joke} look={look} asPlayed={asPlayed}>
      <div class="cluster byline">
        {!isArgued && (
          <span class="signed" translate={false}>
            <Avatar seats={view.seats} seat={seat} /> {nameOf(view, seat)}
          </span>
        )}
        {judges.length > 0 && <Thumbs view={view} {...about} />}
      </div>
      {children}
    </JokeScene>
  );
}

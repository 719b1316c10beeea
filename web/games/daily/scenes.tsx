import todayText from "#text/page/daily";
import text from "#text/page/daily-later";
import revealText from "#text/page/reveal";
import { SECOND } from "../../../shared/base/time.ts";
import type { Daily } from "../../../shared/games/daily/view.ts";
import type { Scenes } from "../../game-page/contract.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Fitted } from "../../ui/fitted.tsx";
import { EntryList } from "../entries/entry.tsx";
import { paged } from "../entries/paged.tsx";
import { JokeScene } from "../nouns/joke.tsx";
import { PosterScene, titleOf } from "./poster.tsx";
import { Today } from "./question.tsx";
import "../nouns/big-screen.css";

const JOKE_MS = 10 * SECOND;
const POSTER_MS = 20 * SECOND;

export default {
  bigScreen(view) {
    const { entries, step, question, twist } = view.table;
    if (entries.length === 0) return { title: text.today(), picture: <Today view={view} /> };
    return {
      title: text.whichFavourite(),
      hint: `${text.todaysQuestion({ question: question.text })} ${todayText.twist({ twist })}`,
      picture: paged(<EntryList key={step} view={view} />, undefined, entries.length),
    };
  },
  slidesFor(event, view) {
    if (event.type === "week") {
      const picture = (
        <Fitted columns={1} within={POSTER_MS}>
          <PosterScene view={view} week={event} />
        </Fitted>
      );
      return [{ title: titleOf(view, event), picture, ms: POSTER_MS }];
    }
    if (event.type !== "entry" || !event.joke || !(event.joins || event.wasGuessed)) return [];
    return [
      {
        title: event.joins ? text.winner() : revealText.everyCard(),
        hint: revealText.itWas({ who: nameOf(view, event.seat) }),
        picture: <JokeScene joke={event.joke} look={event.joins ? "spotlight" : ""} />,
        ms: JOKE_MS,
      },
    ];
  },
} satisfies Scenes<Daily>;

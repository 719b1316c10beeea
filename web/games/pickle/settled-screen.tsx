import type { VNode } from "preact";
import text from "#text/page/pickle-later";
import { cardLabel } from "../../client/nouns.ts";
import { Screen } from "../../game-page/screen.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import ShareJoke from "../nouns/share-joke.tsx";
import { type Case, JudgedCard } from "./judged-card.tsx";
import LaughAtPlay from "./laugh-at-play.tsx";
import type { PickleView } from "./types.ts";

type Props = { view: PickleView; about: Case; done(): void };

/** A card that was settled while this player was reading it. */
export default function SettledScreen({ view, about, done }: Props): VNode {
  const { joke, seat, play } = about;
  const foot = (
    <Answers>
      <LaughAtPlay play={play} card={joke.card} />
      <ShareJoke joke={joke} seat={seat} />
      <Button onClick={done}>{text.carryOn()}</Button>
    </Answers>
  );
  const title = text.settled({ card: cardLabel(joke.card) });
  return (
    <Screen name="settled" title={title} hint={text.settledWhy()} foot={foot} untimed mayBeLong>
      <JudgedCard view={view} about={{ ...about, judges: [] }} />
    </Screen>
  );
}

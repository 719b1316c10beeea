import type { VNode } from "preact";
import text from "#text/page/daily-later";
import entriesText from "#text/page/entries";
import { cardLabel } from "../../client/nouns.ts";
import { EmojiScene, Screen } from "../../game-page/screen.tsx";
import { Answers, Button } from "../../ui/controls.tsx";

/** Without it, the new day's screens would pass for the answer to a card that never went. */
export default function TooLate({ card, done }: { card: string; done(): void }): VNode {
  const foot = (
    <Answers>
      <Button onClick={done}>{entriesText.carryOn()}</Button>
    </Answers>
  );
  return (
    <Screen name="too-late" title={text.newDay()} foot={foot} untimed>
      <EmojiScene emoji="🌅">
        <p>{text.notPlayed({ card: cardLabel(card) })}</p>
      </EmojiScene>
    </Screen>
  );
}

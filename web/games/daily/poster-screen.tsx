import type { VNode } from "preact";
import text from "#text/page/daily-later";
import entriesText from "#text/page/entries";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { ShareIt } from "../../game-page/share/share-it.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import { PosterScene, shareablePoster, titleOf } from "./poster.tsx";
import type { DailyView, Week } from "./types.ts";

type Props = { view: DailyView; week: Week; done(): void };

export default function PosterScreen({ view, week, done }: Props): VNode {
  const { open } = useSession();
  const foot = (
    <>
      <Answers>
        <ShareIt look="gold" {...shareablePoster(view, week)}>
          {text.sendToGroup()}
        </ShareIt>
        <Button onClick={done}>{entriesText.carryOn()}</Button>
      </Answers>
      <Button look="link" onClick={() => open("replay")}>
        {text.album()}
      </Button>
    </>
  );
  return (
    <Screen name="week" title={titleOf(view, week)} foot={foot} untimed mayBeLong>
      <PosterScene view={view} week={week} />
    </Screen>
  );
}

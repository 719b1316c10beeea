import type { VNode } from "preact";
import { useState } from "preact/hooks";
import laughText from "#text/page/laughs";
import text from "#text/page/story";
import { type Log, useLog } from "../../../game-page/log.ts";
import { whoIs } from "../../../game-page/people/people.ts";
import { Result } from "../../../game-page/result/result.tsx";
import { Screen } from "../../../game-page/screen.tsx";
import { ShareIt } from "../../../game-page/share/share-it.tsx";
import { useBackButton } from "../../../ui/back-button.ts";
import { Button, ErrorNote } from "../../../ui/controls.tsx";
import { funniestIn, toShare } from "../../nouns/awards.ts";
import { Sentence } from "../../nouns/cards.tsx";
import { WonRowScene } from "../rows.tsx";
import { shareableRow } from "../sharing.ts";
import type { PickleView, Props } from "../types.ts";
import { awardsIn } from "./awards.ts";
import { Episodes } from "./episodes.tsx";
import { rowsWonIn } from "./rows-won.ts";
import "./story.css";

function Chapters({ view, log }: { view: PickleView; log: Log }): VNode {
  const { events, isWhole, error } = log;
  const { won, others } = rowsWonIn(events.filter(({ source }) => source === "game"));
  return (
    <>
      <ErrorNote text={error && (error.message ?? text.notLoaded())} />
      {view.table.wonRows.length === 0 && <p>{text.noRows()}</p>}
      {view.table.wonRows.map((row, index) => (
        <article key={index} class="stack tight">
          <h2>{text.wentTo({ number: index + 1, ...whoIs(view, row.seat) })}</h2>
          <div class="felt scene round">
            <WonRowScene view={view} row={row} />
            <Sentence cards={row.cards} />
          </div>
          {won[index] && <Episodes view={view} episodes={won[index]} />}
          <ShareIt {...shareableRow(view, row)}>{text.shareRow({ number: index + 1 })}</ShareIt>
        </article>
      ))}
      {isWhole && others.length > 0 && (
        <article class="stack tight">
          <h2>{text.others()}</h2>
          <Episodes view={view} episodes={others} />
        </article>
      )}
    </>
  );
}

function StoryScreen({ view, log, close }: { view: PickleView; log: Log; close(): void }): VNode {
  useBackButton(close);
  const foot = (
    <Button look="plain" onClick={close}>
      {text.backToResult()}
    </Button>
  );
  return (
    <Screen name="story" title={text.title()} foot={foot} mayBeLong>
      <Chapters view={view} log={log} />
    </Screen>
  );
}

/** A finished game: the result, and a tap away, how each row was won. */
export default function Story({ view, children }: Props): VNode {
  const log = useLog();
  const [isTelling, setIsTelling] = useState(false);
  if (isTelling) return <StoryScreen view={view} log={log} close={() => setIsTelling(false)} />;
  const events = log.isWhole ? log.events : [];
  const lastRow = view.table.wonRows.at(-1);
  const joke =
    toShare(view, laughText.biggestLaugh(), funniestIn(events)) ??
    (lastRow && shareableRow(view, lastRow));
  const more = (
    <Button look="plain" onClick={() => setIsTelling(true)}>
      {text.read()}
    </Button>
  );
  return (
    <Result awards={awardsIn(events)} joke={joke} more={more}>
      {children}
    </Result>
  );
}

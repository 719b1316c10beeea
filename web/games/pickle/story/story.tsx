import type { VNode } from "preact";
import type { Link } from "../../../../shared/api/link.ts";
import { useLog } from "../../../client/log.ts";
import { nameOf } from "../../../game-page/screen.ts";
import { Confetti } from "../../../ui/confetti.tsx";
import { counted } from "../../../ui/english.ts";
import { ErrorNote } from "../../../ui/error-note.tsx";
import { Chain, Said } from "../cards.tsx";
import type { PickleView } from "../types.ts";
import { Episodes } from "./episodes.tsx";
import { rankingOf, resultPicture, rowPicture } from "./pictures.ts";
import { rowsWonIn } from "./rows-won.ts";
import { SharePicture } from "./share-picture.tsx";
import "./story.css";

function Result({ view }: { view: PickleView }): VNode {
  const hasWinner = view.winners.length > 0;
  return (
    <section class="party" aria-label="The result">
      {hasWinner && (
        <span class="cup" aria-hidden="true">
          🏆
        </span>
      )}
      <ol class="ranking">
        {rankingOf(view).map(({ seat, rows, isWinner }) => (
          <li key={seat} class={isWinner ? "winner" : ""}>
            {nameOf(view, seat)}: {counted(rows, "row")}
          </li>
        ))}
      </ol>
      <SharePicture name="the result" paint={() => resultPicture(view)} />
      {hasWinner && <Confetti />}
    </section>
  );
}

/** A finished game: the result, then how each row was won. */
export default function Story({ view, link }: { view: PickleView; link: Link }): VNode {
  const { events, failed } = useLog(link, view);
  const { won, others } = rowsWonIn(events);
  const isWhole = events.length >= view.logLength;
  return (
    <div class="story stack">
      <Result view={view} />
      <h2>The story of the game</h2>
      <ErrorNote
        text={failed && "The arguments didn’t load. Check your connection, then reload."}
      />
      {view.table.wonRows.length === 0 && <p>It ended before anyone took a row.</p>}
      {view.table.wonRows.map((row, index) => (
        <article key={index} class="chapter">
          <h3 class="small">
            Row {index + 1} went to {nameOf(view, row.seat, "you")}
          </h3>
          <p class="moral">
            <Said cards={row.cards} />.
          </p>
          <div aria-hidden="true">
            <Chain
              cards={row.cards}
              fresh={row.cards.findLast(({ by }) => by === row.seat)?.card}
            />
          </div>
          {won[index] && <Episodes view={view} episodes={won[index]} />}
          <SharePicture name={`row ${index + 1}`} paint={() => rowPicture(view, row)} />
        </article>
      ))}
      {isWhole && others.length > 0 && (
        <article class="chapter">
          <h3 class="small">Other arguments</h3>
          <Episodes view={view} episodes={others} />
        </article>
      )}
    </div>
  );
}

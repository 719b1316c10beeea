import text from "#text/page/reveal";
import { SECOND } from "../../../shared/base/time.ts";
import { favouritesIn } from "../../../shared/games/entries/favourites.ts";
import { ReadOut, type ResultSlide, Stage, type Trimmings } from "../entries/slides.tsx";
import type { PartyView } from "./types.ts";

const SLIDE_MS = 6 * SECOND;
const MS_FOR_EACH_MORE = 2 * SECOND;
const LONGEST_SLIDE_MS = 14 * SECOND;
const READ_OUT_MS = 12 * SECOND;
/** A larger tie of runners-up is left out, so that a finale stays under a minute. */
const MOST_RUNNERS_UP_TIED = 3;
const RUNNERS_UP = { usually: 2, inFinale: 3 };

function readOut(view: PartyView, { paged = (list) => list }: Trimmings): ResultSlide[] {
  const rows = view.table.placed.filter((row) => row.length > 1);
  const list = <ReadOut deck={view} rows={rows} />;
  const picture = <div class="felt tie round">{paged(list, READ_OUT_MS, 1)}</div>;
  return rows.length > 0 ? [{ title: text.readOut(), picture, entries: [], ms: READ_OUT_MS }] : [];
}

/** From the fewest picks to the most, with those that tie together. The finale ends with the rows. */
export function slidesOf(view: PartyView, trimmings: Trimmings): ResultSlide[] {
  const { results, steps } = view.table;
  if (!results) return [];
  const isFinale = results.step === steps;
  const favourites = favouritesIn(results.entries);
  const ties = [...new Set(results.entries.map(({ picks }) => picks))].map((picks) =>
    results.entries.filter((entry) => entry.picks === picks),
  );
  const shown = ties
    .slice(-1 - (isFinale ? RUNNERS_UP.inFinale : RUNNERS_UP.usually))
    .filter((tie) => tie.length <= MOST_RUNNERS_UP_TIED || tie === ties.at(-1));
  const slides = shown.map((entries): ResultSlide => {
    const [picks = 0] = entries.map((entry) => entry.picks);
    const isLast = entries === ties.at(-1);
    const ms = Math.min(LONGEST_SLIDE_MS, SLIDE_MS + (entries.length - 1) * MS_FOR_EACH_MORE);
    const isFavourite = isLast && favourites.length > 0;
    const look = isFavourite ? "spotlight" : isFinale ? "round" : "";
    const title = isFavourite
      ? text.favourite({ count: entries.length })
      : text.withPicks({ count: picks });
    const picture = (
      <Stage key={`${results.step} ${picks}`} {...trimmings} {...{ view, entries, look, ms }} />
    );
    return { title, picture, entries, ms, isTop: isLast };
  });
  return [...slides, ...(isFinale ? readOut(view, trimmings) : [])];
}

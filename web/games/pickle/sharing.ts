import text from "#text/page/pickle-later";
import type { WonRow } from "../../../shared/games/pickle/state.ts";
import type { Shareable } from "../../game-page/contract.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { COLOURS } from "../../game-page/share/poster.ts";
import { said } from "../nouns/cards.tsx";
import { drawRow, shareableJoke } from "../nouns/posters.ts";
import { remarksIn } from "./argument.tsx";
import type { Case } from "./judged-card.tsx";
import { winningCard, wonRowOf } from "./rows.tsx";
import type { PickleEvent, PickleView } from "./types.ts";
import { caseSettledBy } from "./verdict.ts";

export function shareableRow(view: PickleView, row: WonRow): Shareable {
  const heading = text.tookRow({ who: nameOf(view, row.seat) });
  const sentence = `${said(row.cards)}.`;
  return {
    lines: [heading, sentence],
    draw(poster) {
      poster.paragraph(heading, { size: 44, colour: COLOURS.gold });
      poster.paragraph(sentence, { size: 66, weight: 800 });
      drawRow(poster, view, row.cards, winningCard(row));
    },
  };
}

/** The joke, the challenges and the defence, and then the `verdict` if there is one. */
export function shareableCase(view: PickleView, about: Case, verdict?: string): Shareable {
  const joke = shareableJoke(view, about.joke, about.seat);
  // The chat is the table's own, and stays there.
  const remarks = remarksIn({ ...view, talk: [] }, about);
  const lines = remarks.map(({ label, said = "" }) =>
    text.remark({ label, said, hasWords: !!said }),
  );
  return {
    lines: [...joke.lines, ...lines, ...(verdict ? [verdict] : [])],
    draw(poster) {
      joke.draw(poster);
      for (const { label, said, isAgainst } of remarks) {
        poster.paragraph(label, { size: 38, weight: 600 });
        if (said) poster.bubble(said, 48, isAgainst ? COLOURS.against : COLOURS.card);
      }
      if (verdict) poster.bubble(verdict, 52, COLOURS.gold);
    },
  };
}

/** Null unless the event is a verdict or a row won. */
export function shareableOutcome(view: PickleView, event: PickleEvent): Shareable | null {
  const row = wonRowOf(view, event);
  if (row) return shareableRow(view, row);
  const isVerdict = event.type === "stands" || event.type === "falls";
  return isVerdict ? shareableCase(view, caseSettledBy(event), event.text) : null;
}

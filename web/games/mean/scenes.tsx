import type { VNode } from "preact";
import text from "#text/page/mean";
import type { View } from "../../../shared/api/answers.ts";
import { SECOND } from "../../../shared/base/time.ts";
import type { Frame } from "../../../shared/games/mean/frame.ts";
import type { Mean } from "../../../shared/games/mean/view.ts";
import type { Scenes, Shareable } from "../../game-page/contract.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { Tallies } from "../../game-page/replay/replay.tsx";
import { COLOURS, WIDTH } from "../../game-page/share/poster.ts";
import { Haul } from "./haul.tsx";
import { Felt } from "./play-area.tsx";
import type { MeanEvent, MeanView } from "./types.ts";
import "./big-screen.css";

const SLIDE_MS = 4 * SECOND;
const CARD = { width: 230, height: 300, apart: 170 };

type Taking = MeanEvent & { type: "take" | "pickUp" };

function isTaking(event: MeanEvent): event is Taking {
  return (event.type === "take" || event.type === "pickUp") && event.cards > 0;
}

function haulOf(view: MeanView, event: Taking): VNode {
  return (
    <Haul key={event.n} view={view} {...event} picture={event.type === "take" ? "😈" : "🙈"}>
      {event.text}
    </Haul>
  );
}

function toTell({ news, table: { playArea, owed } }: MeanView): Shareable {
  const lines = news.filter(({ source }) => source === "game").map((event) => event.text);
  const taken = news.findLast(isTaking)?.cards;
  const top = playArea.slice(-5);
  return {
    lines,
    draw(poster) {
      if (taken || owed) poster.paragraph("😈".repeat(owed || 1), { size: 150, isPicture: true });
      if (taken) poster.paragraph(`+${taken}`, { size: 150, weight: 900, colour: COLOURS.gold });
      for (const [index, { value }] of top.entries()) {
        const x = (WIDTH - CARD.width) / 2 + (index - (top.length - 1) / 2) * CARD.apart;
        const isTop = index === top.length - 1;
        const middle = x + (isTop ? CARD.width : CARD.apart) / 2;
        poster.card({ ...CARD, x, y: poster.y }, isTop ? COLOURS.gold : COLOURS.card);
        poster.line(`${value}`, middle, poster.y + CARD.height / 2, {
          size: 120,
          colour: COLOURS.ink,
        });
      }
      if (top.length > 0) poster.y += CARD.height + 56;
      for (const line of lines) poster.paragraph(line, { size: 56 });
    },
  };
}

function replay(view: View, frame: Frame): VNode {
  return (
    <>
      <Felt view={view} table={frame} isRoomy={false} />
      <Tallies view={view} counts={frame.handSizes} />
    </>
  );
}

export default {
  afterMove(moved) {
    const taking = moved.news.findLast(isTaking);
    const picture = taking ? (
      haulOf(moved, taking)
    ) : (
      <Felt view={moved} table={moved.table} captions={2} />
    );
    return { picture };
  },
  toTell,
  replay,
  bigScreen: (view) => ({
    title: text.theirTurn({ who: nameOf(view, view.table.turn ?? 0) }),
    picture: <Felt view={view} table={view.table} captions={3} />,
  }),
  slidesFor(event, view) {
    if (isTaking(event)) {
      const title = text.ouch({ who: nameOf(view, event.seat) });
      return [{ title, picture: haulOf(view, event), ms: SLIDE_MS }];
    }
    if (event.type !== "over" || event.how !== "cards") return [];
    const picture = <Felt view={view} table={view.table} captions={2} />;
    return [{ title: text.lastCard(), picture, ms: SLIDE_MS }];
  },
} satisfies Scenes<Mean>;

import type { VNode } from "preact";
import text from "#text/page/mean";
import { playName } from "../../../shared/games/mean/card-names.ts";
import type { Mean } from "../../../shared/games/mean/view.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { named } from "./face.tsx";
import { Haul } from "./haul.tsx";
import type { MeanEvent, MeanView } from "./types.ts";

type Blow = { picture: string; title: string; detail: string; cards: number };

/** What someone else, or the clock, has done to this player's hand. */
export function blowOf(event: MeanEvent, view: MeanView): Blow | null {
  if (event.source !== "game") return null;
  if (event.type === "swap" && event.partner === view.you) {
    const who = nameOf(view, event.seat);
    return {
      picture: "🔀",
      title: text.swapped({ who }),
      detail: text.swappedDetail({ who, gave: event.gave, got: event.got }),
      cards: event.gave - event.got,
    };
  }
  if (event.type === "deal" || event.type === "newPiles" || event.seat !== view.you) return null;
  const inGame = view.news.filter(({ source, type }) => source === "game" && type !== "newPiles");
  const before = inGame.findLast(({ n }) => n < event.n);
  if (event.type === "take" && event.piles > 0 && before?.type === "clear") {
    return {
      picture: "😈",
      title: text.punished({ who: nameOf(view, before.seat) }),
      detail: text.punishedDetail({ cards: event.cards }),
      cards: event.cards,
    };
  }
  if (before?.type !== "timeout" && before?.type !== "auto") return null;
  const title = before.type === "timeout" ? text.timedOut() : text.noChoice();
  const after = inGame.find(({ n }) => n > event.n);
  if (event.type === "play") {
    const cards = named(playName(event, event.count));
    const swap = after?.type === "swap" && after.seat === view.you ? after : undefined;
    const swapped = swap && text.swappedForYou({ ...swap, who: nameOf(view, swap.partner) });
    const detail = [text.playedForYou({ cards }), swapped].filter(Boolean).join(" ");
    return { picture: "⏰", title, detail, cards: swap ? swap.got - swap.gave : 0 };
  }
  const cards = "cards" in event ? event.cards : 0;
  return { picture: "⏰", title, detail: text.tookForYou({ cards }), cards };
}

export const highlightOf: GameScreens<Mean>["highlightOf"] = (event, view) => {
  const blow = blowOf(event, view);
  if (!blow) return null;
  const picture = (
    <Haul key={event.n} view={view} seat={view.you ?? 0} {...blow} cards={Math.max(0, blow.cards)}>
      {blow.detail}
    </Haul>
  );
  return { title: blow.title, picture };
};

/** Stays in view until you move, which is when a view's news starts afresh. */
export function DoneToYou({ view }: { view: MeanView }): VNode | null {
  const blows = view.news.flatMap((event) => blowOf(event, view) ?? []);
  if (blows.length === 0) return null;
  return (
    <p class="note bad done-to-you">
      <span>
        {blows
          .slice(-2)
          .map(({ picture, title, detail }) => `${picture} ${title} ${detail}`)
          .join(" ")}
      </span>
    </p>
  );
}

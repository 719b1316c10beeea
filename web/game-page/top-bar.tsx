import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import text from "#text/page/game";
import type { View } from "../../shared/api/answers.ts";
import { at } from "../../shared/base/lists.ts";
import { type Seat, takesTurns } from "../../shared/base/seats.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/controls.tsx";
import { Brand } from "../ui/page.tsx";
import type { GameScreens } from "./contract.ts";
import { attentionLabel, rivalsOf, roleOf, scoreOf, standingOf } from "./people/people.ts";
import { useSession } from "./session.ts";
import { ChatButton } from "./talk/chat-button.tsx";

const MOST_SHOWN = 8;
const LEADERS_SHOWN = 3;

/** Everyone at a small table. At a large one, you and the leaders. */
function seatsShown(all: Seat[], view: View, screens: GameScreens, hasScores: boolean): Seat[] {
  if (all.filter((seat) => roleOf(view, seat) !== "juror").length <= MOST_SHOWN) return all;
  const count = (seat: Seat): number => scoreOf(view, screens, seat)?.count ?? 0;
  const leaders = rivalsOf(view).sort((a, b) => count(b) - count(a));
  return [
    ...(view.you === null ? [] : [view.you]),
    ...leaders.slice(0, hasScores ? LEADERS_SHOWN : 0),
  ];
}

type Props = { hasScores: boolean };

function Scores({ hasScores }: Props): VNode {
  const { view, screens } = useSession();
  const all = [...view.seats.keys()].filter((seat) => roleOf(view, seat) !== "spectator");
  const shown = seatsShown(all, view, screens, hasScores);
  const playing = view.seats.filter(({ role }) => takesTurns(role)).length;
  return (
    <ul class="scores" aria-label={text.scores()}>
      {shown.map((seat) => {
        const occupant = at(view.seats, seat);
        const isAwaited = view.waitingOn.includes(seat);
        const score = hasScores ? scoreOf(view, screens, seat) : null;
        const standing = seat === view.you ? text.you() : standingOf(occupant);
        const label = [occupant.name, standing, score?.label, isAwaited && text.toAct()]
          .filter(Boolean)
          .join(", ");
        return (
          <li
            key={seat}
            data-role={occupant.role}
            class={`${isAwaited ? "awaited" : ""} ${seat === view.you ? "you" : ""}`}
            title={label}
          >
            <Avatar seats={view.seats} seat={seat} />
            {!!score?.count && (
              <b key={score.count} aria-hidden="true">
                {score.count}
              </b>
            )}
            <bdi aria-hidden="true" translate={false}>
              {occupant.name}
            </bdi>
            <span class="unseen">{label}</span>
          </li>
        );
      })}
      {shown.length < all.length && view.status === "playing" && !view.isEndless && (
        <li class="tally">{text.done({ done: playing - view.waitingOn.length, playing })}</li>
      )}
    </ul>
  );
}

export function TopBar({ hasScores, lastSeen }: Props & { lastSeen?: string }): VNode {
  const { view, open } = useSession();
  const isNeeded = !lastSeen && attentionLabel(view) !== null;
  useEffect(() => {
    document
      .querySelector("link[rel=icon]")
      ?.setAttribute("href", isNeeded ? "/icon-turn.svg" : "/icon.svg");
  }, [isNeeded]);
  return (
    <header class="top">
      <Brand />
      {lastSeen ? (
        <p class="note hint last-seen" role="status">
          {lastSeen}
        </p>
      ) : (
        <Scores hasScores={hasScores} />
      )}
      <ChatButton />
      <Button look="icon" aria-label={text.menu()} onClick={() => open("game")}>
        ☰
      </Button>
    </header>
  );
}

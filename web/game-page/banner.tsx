import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import { HOUR, SECOND } from "../../shared/base/time.ts";
import { counted } from "../ui/english.ts";
import { useTitle } from "../ui/page.tsx";
import { moment, span } from "../ui/time.ts";
import { attentionLabel, namesOf, roleOf, type Screen, type Status } from "./screen.ts";

function statusOf(view: View, screen: Screen): Status {
  const calm = (title: string, detail: string): Status => ({ tone: "calm", title, detail });
  if (view.status === "lobby") {
    return calm(
      `${counted(view.openSeats, "seat")} to fill`,
      "The cards are dealt when the table is full.",
    );
  }
  if (view.status === "over") {
    if (view.winners.length === 0) return calm("The game was ended", "Nobody won this one.");
    const isShared = view.winners.length > 1;
    const verb = isShared ? "share the win" : view.winners[0] === view.you ? "win" : "wins";
    const title = `${namesOf(view, view.winners).replace(/^you\b/, "You")} ${verb}!`;
    return { tone: "gold", title, detail: "That’s the game. Thanks for playing." };
  }
  if (view.paused)
    return calm("The game is paused", "The clocks have stopped. Anyone can resume it.");
  if (view.asleep)
    return calm("The game is asleep", "Nobody was playing, so the clocks have stopped.");
  if (view.seats[view.you ?? -1]?.vacant)
    return calm("Your seat is on offer", "It’s yours until someone takes it.");
  if (roleOf(view) === "away")
    return calm("You’re being skipped", "You missed two turns in a row.");
  const status = screen.status(view);
  return roleOf(view) === "gone"
    ? calm(status.title, "You’re out of this game, but can watch.")
    : status;
}

function Countdown({ label, at, skew }: { label: string; at: number; skew: number }): VNode {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), SECOND);
    return () => clearInterval(timer);
  }, []);
  const now = Date.now() + skew;
  return (
    <p class="clock">
      {label} in {span(at - now)}
      {at - now > HOUR && ` · ${moment(at, now)}`}
    </p>
  );
}

type Props = {
  view: View;
  screen: Screen;
  skew: number;
  heading: RefObject<HTMLHeadingElement | null>;
  children: ComponentChildren;
};

/** Says what is happening, what you must do and by when, on the page and on its tab. */
export function Banner({ view, screen, skew, heading, children }: Props): VNode {
  const { tone, title, detail } = statusOf(view, screen);
  const call = attentionLabel(view);
  const isNeeded = call !== null;
  useTitle(call ?? title);
  useEffect(() => {
    const icon = document.querySelector("link[rel=icon]");
    icon?.setAttribute("href", isNeeded ? "/icon-turn.svg" : "/icon.svg");
  }, [isNeeded]);
  return (
    <div class={`banner ${tone}`}>
      <div role="status">
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <p>{detail}</p>
      </div>
      {view.deadline !== null && (
        <Countdown label={screen.clocks[`${view.clock}`] ?? ""} at={view.deadline} skew={skew} />
      )}
      {children}
    </div>
  );
}

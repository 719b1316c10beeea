import type { ComponentChildren, RefObject, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { HOUR, SECOND } from "../../shared/pace.ts";
import type { View } from "../../shared/protocol.ts";
import { useTitle } from "../ui/page.tsx";
import { moment, span } from "../ui/time.ts";
import { namesOf, needsYou, type Screen, type Status } from "./screen.ts";

function statusOf(view: View, screen: Screen): Status {
  if (view.status === "over") {
    const isShared = view.winners.length > 1;
    const verb = isShared ? "share the win" : view.winners[0] === view.you ? "win" : "wins";
    const title = `${namesOf(view, view.winners).replace(/^you\b/, "You")} ${verb}!`;
    return { tone: "gold", title, detail: `That’s the end of this game of ${screen.title}` };
  }
  const status = screen.status(view);
  if (!view.asleep) return status;
  const detail = `Everyone missed a turn, so the clocks have stopped. ${status.title}, when you’re ready.`;
  return { tone: "calm", title: "The game is asleep", detail };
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
  const isNeeded = needsYou(view);
  useTitle(isNeeded ? "● Your turn" : title);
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

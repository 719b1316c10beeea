import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import text from "#text/page/game";
import type { View } from "../../shared/api/answers.ts";
import { HOUR, SECOND } from "../../shared/base/time.ts";
import { ErrorNote, useTapGuard } from "../ui/controls.tsx";
import { useTitle } from "../ui/page.tsx";
import { moment, span } from "../ui/time.ts";
import type { GameScreens } from "./contract.ts";
import { attentionLabel, hasCompany } from "./people/people.ts";
import { useSession } from "./session.ts";

// The focus is moved only for someone who has been doing something.
let hasActed = false;
for (const type of ["click", "keydown"]) addEventListener(type, () => (hasActed = true), true);

// A page's first date is slow to format, so it waits until the first step has been drawn.
let datesFrom: number | undefined;

type ClockProps = { view: View; skew: number; clocks: GameScreens["clocks"] };

export function Countdown({ view, skew, clocks }: ClockProps): VNode | null {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), SECOND);
    return () => clearInterval(timer);
  }, []);
  if (view.deadline === null) return null;
  datesFrom ??= Date.now() + SECOND / 2;
  const now = Date.now() + skew;
  const left = view.deadline - now;
  return (
    <p class="clock">
      {clocks[`${view.clock}`]?.({ span: span(left) })}{" "}
      {left > HOUR && <time>{Date.now() > datesFrom && moment(view.deadline, now)}</time>}
    </p>
  );
}

/** Nobody is kept waiting by someone who plays alone. */
function isInNoHurry(view: View): boolean {
  return !hasCompany(view) && (view.deadline ?? 0) - view.now > HOUR;
}

type Props = {
  /** Which screen this is. A new one starts at the top, with the focus on its heading. */
  name: string;
  title: string;
  /** One line that says what to do. */
  hint?: ComponentChildren;
  untimed?: boolean;
  /** What it shows may not fit, and then scrolls under the foot. */
  mayBeLong?: boolean;
  /** What the player answers with. It always comes after what it answers. */
  foot?: ComponentChildren;
  /** Takes the place of all that while a move is on its way: the card, landed. */
  sent?: ComponentChildren;
  children: ComponentChildren;
};

/** One thing at a time: a heading, what to look at, and what to do about it. */
export function Screen(props: Props): VNode {
  const { name, hint, untimed, mayBeLong, foot, children } = props;
  const { view, skew, screens, waiting, error } = useSession();
  const isStuck = !!waiting?.error;
  const sent = waiting && props.sent;
  const title = sent ? text.onItsWay({ isStuck }) : props.title;
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(attentionLabel(view) ?? title);
  // A first screen comes from a link, and not from under a finger.
  const followsATap = useMemo(() => hasActed, [name, !!waiting]);
  useLayoutEffect(() => scrollTo(0, 0), [name]);
  useEffect(() => {
    // The button that was pressed has usually gone, and the focus with it.
    if (hasActed && document.activeElement === document.body)
      heading.current?.focus({ preventScroll: true });
  }, [name, title, view.version, waiting]);
  // The answer to a move can change what is under a finger, even on the same screen.
  const guard = useTapGuard(`${name} ${!!waiting}`);
  const move = waiting?.label || text.yourMove();
  const why = waiting?.error?.message ?? text.noConnection();
  return (
    <section class={`screen ${name}-screen ${mayBeLong ? "long" : ""} ${followsATap ? guard : ""}`}>
      <div class="screen-head">
        <h1 ref={heading} tabIndex={-1} aria-live="polite">
          {title}
        </h1>
        {!untimed && !isInNoHurry(view) && (
          <Countdown view={view} skew={skew} clocks={screens.clocks} />
        )}
        <p class="screen-hint" role="status">
          {waiting && !isStuck ? text.sending({ move }) : !sent && hint}
        </p>
      </div>
      <div class="screen-body" inert={isStuck}>
        {sent || children}
      </div>
      <div class="screen-foot">
        <ErrorNote
          text={isStuck ? text.waiting({ why, move, outlivesPage: !!waiting.outlivesPage }) : error}
        />
        {!isStuck && !sent && foot}
      </div>
    </section>
  );
}

type EmojiProps = { emoji: string; look?: string; children?: ComponentChildren };

export function EmojiScene({ emoji, look = "", children }: EmojiProps): VNode {
  return (
    <div class={`felt scene ${look}`}>
      <span class="huge" aria-hidden="true">
        {emoji}
      </span>
      {children}
    </div>
  );
}

import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/big-screen";
import type { View } from "../../../shared/api/answers.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { fewNamesOf, holdingUp, scoreOf } from "../../game-page/people/people.ts";
import { Countdown } from "../../game-page/screen.tsx";
import { Avatar } from "../../ui/avatar.tsx";
import { Fitted } from "../../ui/fitted.tsx";

/** More than this take two columns, with the leaders first. */
const ONE_COLUMN = 10;

type Props = {
  view: View;
  scored?: View;
  skew: number;
  screens: GameScreens;
  children: ComponentChildren;
};

/** Who is here, their scores as `scored` has them, who is still to finish, and the clock. */
export function Sidebar({ view, scored, skew, screens, children }: Props): VNode {
  const { seats, waitingOn } = view;
  const count = (seat: Seat): number | undefined => scored && scoreOf(scored, screens, seat)?.count;
  const order = [...seats.keys()].filter(
    (seat) => !["gone", "spectator"].includes(`${seats[seat]?.role}`),
  );
  const names = fewNamesOf(view, holdingUp(view));
  const isCrowd = order.length > ONE_COLUMN;
  if (isCrowd) order.sort((a, b) => (count(b) ?? 0) - (count(a) ?? 0));
  return (
    <aside class={isCrowd ? "crowd" : ""} aria-label={text.players()}>
      <Fitted columns={isCrowd ? 2 : 1} isFromTop>
        <ol class="board">
          {order.map((seat) => (
            <li key={seat} class={waitingOn.includes(seat) ? "awaited" : ""}>
              <Avatar seats={seats} seat={seat} />
              <bdi translate={false}>{seats[seat]?.name}</bdi>
              <b>{count(seat)}</b>
            </li>
          ))}
        </ol>
      </Fitted>
      <div class="still-to-come">
        <div>
          {names && <p>{text.waitingFor({ names })}</p>}
          <Countdown view={view} skew={skew} clocks={screens.clocks} />
        </div>
        {children}
      </div>
    </aside>
  );
}

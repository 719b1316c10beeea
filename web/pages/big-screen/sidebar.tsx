import type { ComponentChildren, VNode } from "preact";
import text from "#text/page/big-screen";
import type { View } from "../../../shared/api/answers.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { GameScreens } from "../../game-page/contract.ts";
import { fewNamesOf, scoreOf } from "../../game-page/people/people.ts";
import { Countdown } from "../../game-page/screen.tsx";
import { Avatar } from "../../ui/avatar.tsx";

/** More than this take two columns, and twice as many a smaller size. */
const ONE_COLUMN = 8;

type Props = {
  view: View;
  scored: View;
  skew: number;
  screens: GameScreens;
  children: ComponentChildren;
};

/** Who is here, their scores as `scored` has them, who is still to finish, and the clock. */
export function Sidebar({ view, scored, skew, screens, children }: Props): VNode {
  const { seats, waitingOn } = view;
  const count = (seat: Seat): number | undefined => scoreOf(scored, screens, seat)?.count;
  const order = [...seats.keys()].filter(
    (seat) => !["gone", "spectator"].includes(`${seats[seat]?.role}`),
  );
  // A small table stays in playing order until the end.
  if (order.length > ONE_COLUMN || scored.status === "over")
    order.sort((a, b) => (count(b) ?? 0) - (count(a) ?? 0));
  return (
    <aside aria-label={text.players()}>
      <ol class="board" data-columns={Math.min(3, Math.ceil(order.length / ONE_COLUMN))}>
        {order.map((seat) => (
          <li key={seat} class={waitingOn.includes(seat) ? "awaited" : ""}>
            <Avatar seats={seats} seat={seat} />
            <bdi translate={false}>{seats[seat]?.name}</bdi>
            <b>{count(seat)}</b>
          </li>
        ))}
      </ol>
      <div class="still-to-come">
        <div>
          {waitingOn.length > 0 && <p>{text.waitingFor({ names: fewNamesOf(view, waitingOn) })}</p>}
          <Countdown view={view} skew={skew} clocks={screens.clocks} />
        </div>
        {children}
      </div>
    </aside>
  );
}

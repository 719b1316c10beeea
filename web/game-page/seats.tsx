import type { VNode } from "preact";
import type { SeatView, View } from "../../shared/api/answers.ts";
import type { Screen } from "./screen.ts";

export function standingOf({ role, vacant }: SeatView): string {
  return vacant
    ? "open seat"
    : { player: "", bot: "bot", juror: "juror", away: "away", gone: "left" }[role];
}

export function Seats({ view, screen }: { view: View; screen: Screen }): VNode {
  const count = view.seats.length;
  const columns = Math.ceil(count / Math.ceil(count / 4));
  return (
    <ul class="seats" aria-label="Score" style={{ "--columns": columns }}>
      {view.seats.map((occupant, seat) => {
        const isAwaited = view.waitingOn.includes(seat);
        const tag = seat === view.you && occupant.name !== "You" ? "you" : standingOf(occupant);
        return (
          <li key={seat} class={isAwaited ? "awaited" : ""}>
            <b>
              <bdi title={occupant.name}>{occupant.name}</bdi>
              {tag && <small> ({tag})</small>}
            </b>
            {occupant.role === "juror" ? (
              <span aria-hidden="true">⚖️</span>
            ) : (
              <screen.Score view={view} seat={seat} />
            )}
            {isAwaited && <span class="unseen">, to act</span>}
          </li>
        );
      })}
    </ul>
  );
}

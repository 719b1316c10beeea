import type { VNode } from "preact";
import type { View } from "../../shared/protocol.ts";
import type { Screen } from "./screen.ts";

export function Seats({ view, screen }: { view: View; screen: Screen }): VNode {
  const count = view.seats.length;
  const columns = count > 4 ? Math.ceil(count / 2) : count;
  return (
    <ul class="seats" aria-label="Score" style={{ "--columns": columns }}>
      {view.seats.map(({ name }, seat) => {
        const isAwaited = view.waitingOn.includes(seat);
        return (
          <li key={seat} class={isAwaited ? "awaited" : ""}>
            <b>
              <bdi title={name}>{name}</bdi>
              {seat === view.you && <small> (you)</small>}
            </b>
            <screen.Score view={view} seat={seat} />
            {isAwaited && <span class="unseen">, to act</span>}
          </li>
        );
      })}
    </ul>
  );
}

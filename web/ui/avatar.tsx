import type { VNode } from "preact";
import { type Coloured, colourOf } from "../../shared/base/colours.ts";

export type Faced = Coloured & { face: string };

/** A player's face, in their colour. Whatever holds it gives their name. */
export function Avatar({ seats, seat }: { seats: Faced[]; seat: number }): VNode {
  return (
    <span class="avatar" aria-hidden="true" style={{ "--player": colourOf(seats, seat) }}>
      <i>{seats[seat]?.face}</i>
    </span>
  );
}

type AvatarsProps = { seats: Faced[]; shown: number[]; look: string };

export function Avatars({ seats, shown, look }: AvatarsProps): VNode {
  return (
    <p class={`cluster ${look}`}>
      {shown.map((seat) => (
        <Avatar key={seat} seats={seats} seat={seat} />
      ))}
    </p>
  );
}

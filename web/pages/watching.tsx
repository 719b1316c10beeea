import type { VNode } from "preact";
import { gameKey, recall } from "../device.ts";
import { PasteLink } from "./paste-link.tsx";

/** For a player who has only the group link. */
export default function Watching({ id }: { id: string }): VNode {
  return (
    <section class="stack tight" aria-label="Find your own link">
      <p class="small">
        <b>Are you playing?</b> This is the group’s link, for watching. Your own came in a private
        message from whoever made the game. Open that, or ask them to send it again.{" "}
        {!!recall(gameKey(id, "made")) && <a href={`/share/${id}`}>You made it: see the links.</a>}
      </p>
      <PasteLink />
    </section>
  );
}

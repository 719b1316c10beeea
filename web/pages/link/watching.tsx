import type { VNode } from "preact";
import text from "#text/page/link";
import { useSession } from "../../game-page/session.ts";
import { Button } from "../../ui/controls.tsx";
import { type Door, hasRoom } from "./door.ts";

/** For someone with no seat: a way in, or the way back to their own. */
export default function Watching({ setDoor }: { setDoor(door: Door): void }): VNode {
  const { view } = useSession();
  if (view.jury === "asked") return <p class="note">{text.askedJury()}</p>;
  return (
    <>
      {hasRoom(view) && (
        <Button look="link" onClick={() => setDoor("join")}>
          {text.joinIn()}
        </Button>
      )}
      {view.you === null && !view.next && (
        <Button look="link" onClick={() => setDoor("faces")}>
          {text.areYouPlaying()}
        </Button>
      )}
    </>
  );
}

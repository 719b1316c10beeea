import type { VNode } from "preact";
import text from "#text/page/table";
import { FACES } from "../../../shared/base/faces.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { useGameRequest, useSession } from "../session.ts";
import "./faces.css";

export function FacePicker({ close }: { close(): void }): VNode {
  const { seats, you } = useSession().view;
  const { act, error } = useGameRequest();
  const own = seats[you ?? -1]?.face;
  const free = FACES.filter((face) => face === own || seats.every((one) => one.face !== face));
  return (
    <Dialog title={text.pickFace()} onClose={close}>
      <ErrorNote text={error} />
      <div class="cluster face-picker">
        {free.map((face) => (
          <Button
            key={face}
            look="icon"
            aria-pressed={face === own}
            onClick={async () => (await act("/face", { face })) && close()}
          >
            <i>{face}</i>
          </Button>
        ))}
      </div>
    </Dialog>
  );
}

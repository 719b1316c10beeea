import type { VNode } from "preact";
import text from "#text/page/way-back";
import { Answers, Button } from "../../ui/controls.tsx";
import { moment } from "../../ui/time.ts";
import { EmojiScene, Screen } from "../screen.tsx";
import { useSession } from "../session.ts";

/** Tells a player with no alerts too that their PIN has let someone in, or has been locked. */
export default function PinTried({ at, done }: { at: number; done(): void }): VNode {
  const { view, open } = useSession();
  const isLocked = view.yours?.pin === "locked";
  function mend(): void {
    done();
    open(isLocked ? "alerts" : "game");
  }
  return (
    <Screen
      name="pin-tried"
      title={text.pinTried({ isLocked })}
      hint={text.pinTriedHint({ isLocked, time: moment(at, view.now) })}
      untimed
      foot={
        <Answers>
          <Button look={isLocked ? "main" : "plain"} onClick={mend}>
            {text.mendPin({ isLocked })}
          </Button>
          <Button look={isLocked ? "plain" : "main"} onClick={done}>
            {text.pinIsFine({ isLocked })}
          </Button>
        </Answers>
      }
    >
      <EmojiScene emoji="🔑" />
    </Screen>
  );
}

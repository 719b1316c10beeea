import type { VNode } from "preact";
import text from "#text/page/way-back";
import { Answers, Button } from "../../ui/controls.tsx";
import { moment } from "../../ui/time.ts";
import { EmojiScene, Screen } from "../screen.tsx";
import { useSession } from "../session.ts";

/** That a PIN has let someone in or been locked, or that someone who has just got back could use one. */
export default function PinNews({ done }: { done(): void }): VNode {
  const { view, open } = useSession();
  const { pin = "off", pinTriedAt } = view.yours ?? {};
  const wasUsed = pin === "on";
  function mend(): void {
    done();
    open(wasUsed ? "game" : "alerts");
  }
  const foot = (
    <Answers>
      <Button look={wasUsed ? "plain" : "main"} onClick={mend}>
        {text.mendPin({ pin })}
      </Button>
      <Button look={wasUsed ? "main" : "plain"} onClick={done}>
        {text.pinIsFine({ wasUsed })}
      </Button>
    </Answers>
  );
  return (
    <Screen name="pin-news" title={text.pinNews({ pin })} untimed foot={foot}>
      <EmojiScene emoji="🔑">
        <p>{text.pinNewsWhy({ pin, time: moment(pinTriedAt ?? view.now, view.now) })}</p>
      </EmojiScene>
    </Screen>
  );
}

import type { VNode } from "preact";
import text from "#text/page/party-later";
import { useLog } from "../../game-page/log.ts";
import { Result } from "../../game-page/result/result.tsx";
import { Button } from "../../ui/controls.tsx";
import { toShare } from "../nouns/awards.ts";
import { awardsIn, cardsOfTheParty } from "./awards.ts";
import type { Props } from "./types.ts";

export default function Ending(props: Props & { revealAgain(): void }): VNode {
  const { view, revealAgain, children } = props;
  const log = useLog();
  const events = log.isWhole ? log.events : [];
  const joke = toShare(view, text.favourite(), cardsOfTheParty(events));
  const more = view.table.results && (
    <Button look="plain" onClick={revealAgain}>
      {text.revealAgain()}
    </Button>
  );
  return (
    <Result awards={awardsIn(events)} joke={joke} more={more}>
      {children}
    </Result>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/way-back";
import type { StillAsking } from "../../../shared/api/answers.ts";
import { atScreen } from "../../../shared/api/link.ts";
import { backOff, callGame } from "../../client/api.ts";
import { type Asking, KEYS } from "../../client/keys.ts";
import { takeSeat } from "../../client/seat.ts";
import { remember } from "../../client/storage.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { groupLinkOf } from "../../game-page/people/sharing.ts";
import { Pictures, progressOf } from "../../game-page/people/vouch.tsx";
import { Screen } from "../../game-page/screen.tsx";
import { useGameRequest, useSession } from "../../game-page/session.ts";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";

type Props = { asking: Asking; stop(why?: string): void };

/** Asks again with the same key whenever the game changes, until it has the link or a refusal. */
function useAnswer({ asking, stop }: Props): { open?: StillAsking; error?: string } {
  const { link, view } = useSession();
  const [state, setState] = useState<{ open?: StillAsking; error?: string }>({});
  useEffect(() => {
    let timer: number | undefined;
    let isCurrent = true;
    async function ask(failures: number): Promise<void> {
      const request = { ...asking, by: "asking" };
      const { body, error } = await callGame<StillAsking | { link: string }>(
        link,
        "/back",
        request,
      );
      if (!isCurrent) return;
      if (error?.code) return stop(error.message);
      if (error) {
        setState(({ open }) => ({ open, error: error.message ?? text.stillTrying() }));
        timer = setTimeout(ask, backOff(failures, error.wait), failures + 1);
      } else if ("link" in body) {
        takeSeat(body);
        remember(KEYS.asking(view.id), null);
      } else setState({ open: body });
    }
    // Once there is a next game, the page is on its way there.
    if (!view.next) void ask(0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [view.version, view.requests.length]);
  return state;
}

/** The three pictures that friends, or the player's other browser, must pick out. */
export function AskingScreen(props: Props): VNode {
  const { asking, stop } = props;
  const { view } = useSession();
  const { ask, error: notStopped } = useGameRequest();
  const { open, error } = useAnswer(props);
  const request = view.requests.find((one) => one.request === open?.request);
  const progress = request && progressOf(view, request);
  const isTurnedDown = request?.needed === null && request.noes.length > 0;
  const hasFriends = !!view.seats[asking.seat]?.waysBack?.friends;
  const pictures = open?.pictures ?? [];
  const message = [
    text.letMeIn({ name: nameOf(view, asking.seat), pictures: pictures.join(" ") }),
    atScreen(groupLinkOf(view), "question"),
  ].join("\n");
  const neverMind = async (): Promise<unknown> =>
    (await ask("/back", { key: asking.key }, "DELETE")) && stop();
  const foot = (
    <>
      <ErrorNote text={error || notStopped} />
      {open && hasFriends && !isTurnedDown && !request?.effectiveAt && (
        <Answers>
          <ShareButton look="gold" message={message}>
            {text.sendPictures()}
          </ShareButton>
        </Answers>
      )}
      <Button look={isTurnedDown ? "main" : "link"} onClick={neverMind}>
        {text.anotherWay()}
      </Button>
    </>
  );
  return (
    <Screen name="asking" title={text.yourPictures()} hint={text.canClose()} untimed foot={foot}>
      <div class="felt scene">
        <p class="own-pictures">
          <Pictures pictures={pictures} />
        </p>
        {hasFriends && <p>{text.tellFriends()}</p>}
        <p class={hasFriends ? "soft" : ""}>{text.orOtherBrowser({ hasFriends })}</p>
        <p class="progress" role="status">
          {progress ?? text.waitingForYes()}
        </p>
      </div>
    </Screen>
  );
}

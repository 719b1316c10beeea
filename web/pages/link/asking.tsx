import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import text from "#text/page/way-back";
import type { StillAsking } from "../../../shared/api/answers.ts";
import { atScreen } from "../../../shared/api/link.ts";
import { backOff, callGame } from "../../client/api.ts";
import { type Asking, KEYS } from "../../client/keys.ts";
import { takeSeat } from "../../client/seat.ts";
import { remember } from "../../client/storage.ts";
import { nameOf, namesOf } from "../../game-page/people/people.ts";
import { groupLinkOf } from "../../game-page/people/sharing.ts";
import { Pictures, progressOf } from "../../game-page/people/vouch.tsx";
import { EmojiScene, Screen } from "../../game-page/screen.tsx";
import { useGameRequest, useSession } from "../../game-page/session.ts";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { moment, span } from "../../ui/time.ts";

type Props = { asking: Asking; stop(why?: string): void; askAgain(): void };

/** Asks again with the same key whenever the game changes, until it has the link or a refusal. */
function useAnswer(
  { asking, stop }: Props,
  isWithdrawing: boolean,
): { open?: StillAsking; error?: string } {
  const { link, view } = useSession();
  const [state, setState] = useState<{ open?: StillAsking; error?: string }>({});
  // A plain effect is cleaned up a frame late, and could take a withdrawal for a refusal meanwhile.
  useLayoutEffect(() => {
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
        remember(KEYS.wasLetIn(view.id), true);
        takeSeat(body);
        remember(KEYS.asking(view.id), null);
      } else setState({ open: body });
    }
    // Once there is a next game, the page is on its way there.
    if (!view.next && !isWithdrawing) void ask(0);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [view.version, view.requests.length, isWithdrawing]);
  return state;
}

/** The three pictures that friends, or the player's other browser, must pick out. */
export function AskingScreen(props: Props): VNode {
  const { asking, stop, askAgain } = props;
  const { view } = useSession();
  const { ask, error: notStopped, isBusy: isWithdrawing } = useGameRequest();
  const { open, error } = useAnswer(props, isWithdrawing);
  // A view can tell of a withdrawal before its own answer does, and the screen waits for that.
  const shown = useRef(view.requests);
  if (!isWithdrawing) shown.current = view.requests;
  const request = shown.current.find((one) => one.request === open?.request);
  const name = nameOf(view, asking.seat);
  const pictures = open?.pictures ?? [];
  const withdraw = (then: () => void) => async () =>
    (await ask("/back", { key: asking.key }, "DELETE")) && then();
  const goBack = (
    <Button look="link" onClick={withdraw(stop)}>
      {text.anotherWay()}
    </Button>
  );
  const trouble = <ErrorNote text={error || notStopped} />;

  if (request?.effectiveAt) {
    const { ayes, effectiveAt } = request;
    const title = text.saidYes({ names: namesOf(view, ayes), count: ayes.length });
    return (
      <Screen name="agreed" title={title} hint={text.canClose()} untimed foot={trouble}>
        <EmojiScene emoji="⏳">
          <h2>
            {text.opensAt({
              span: span(effectiveAt - view.now),
              time: moment(effectiveAt, view.now),
            })}
          </h2>
          <p>{text.whyWait({ name })}</p>
          <p class="soft">
            {text.orOtherBrowser({ hasFriends: true })} <Pictures pictures={pictures} />
          </p>
        </EmojiScene>
      </Screen>
    );
  }
  if (request?.needed === null && request.noes.length > 0) {
    const foot = (
      <>
        {trouble}
        <Answers>
          <Button onClick={withdraw(askAgain)}>{text.askAgain()}</Button>
        </Answers>
        {goBack}
      </>
    );
    return (
      <Screen name="turned-down" title={text.notLetIn()} untimed foot={foot}>
        <EmojiScene emoji="🙈">
          <p>{text.whyNotLetIn({ names: namesOf(view, request.noes) })}</p>
        </EmojiScene>
      </Screen>
    );
  }

  const friends = request?.needed ? request.needed + request.ayes.length : 0;
  const message = [
    text.letMeIn({ name, pictures: pictures.join(" ") }),
    atScreen(groupLinkOf(view), "question"),
  ].join("\n");
  const foot = (
    <>
      {trouble}
      {friends > 0 && (
        <Answers>
          <ShareButton look="gold" message={message}>
            {text.sendPictures()}
          </ShareButton>
        </Answers>
      )}
      {goBack}
    </>
  );
  return (
    <Screen
      name="asking"
      title={text.yourPictures({ name })}
      hint={text.canClose()}
      untimed
      foot={foot}
    >
      <div class="felt scene">
        <p class="own-pictures">
          <Pictures pictures={pictures} />
        </p>
        {request && friends > 0 && <p>{text.tellFriends({ friends, wait: span(request.wait) })}</p>}
        <p class={friends ? "soft" : ""}>{text.orOtherBrowser({ hasFriends: friends > 0 })}</p>
        <p class="standing" role="status">
          {(request && progressOf(view, request)) ?? text.waitingForYes()}
        </p>
      </div>
    </Screen>
  );
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/link";
import { at } from "../../../shared/base/lists.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { isolated } from "../../../shared/text/message.ts";
import { sameNamesProblem, tidy } from "../../../shared/text/player-text.ts";
import { backOff, callGame, randomId } from "../../client/api.ts";
import { KEYS } from "../../client/keys.ts";
import { takeSeat } from "../../client/seat.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import { fewNamesOf, hasOpenSeat, nameOf, roleOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { IntroScene } from "../../game-page/visit/intro.tsx";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { OneField } from "../../ui/text-fields.tsx";
import { ownNameProblem } from "../names.ts";
import { peopleIn, type SetDoor } from "./door.ts";

/** For someone with the group link: who is asking, what the game is, and one field. */
export function Invitation({ setDoor }: { setDoor: SetDoor }): VNode {
  const { view } = useSession();
  const [name, setName] = useState(
    () => recall(KEYS.joining(view.id))?.name ?? recall(KEYS.myName) ?? "",
  );
  const [joining, setJoining] = useRemembered(KEYS.joining(view.id));
  const [error, setError] = useState("");
  const [namesake, setNamesake] = useState<string>();
  const isForSeat = hasOpenSeat(view);
  const hasRoom = isForSeat || view.jury === "open";

  // The request is remembered until it is answered, so that a lost answer doesn't cost the seat.
  useEffect(() => {
    if (!joining) return;
    let timer: number | undefined;
    async function send(asked: NonNullable<typeof joining>, failures: number): Promise<void> {
      const { path, ...request } = asked;
      const groupLink = { id: view.id, secret: view.groupSecret };
      const { body, error } = await callGame<{ link: string }>(groupLink, path, request);
      if (error) setError(error.message ?? text.stillTrying());
      else takeSeat(body);
      if (!error || error.code) setJoining(null);
      else timer = setTimeout(send, backOff(failures, error.wait), asked, failures + 1);
    }
    void send(joining, 0);
    return () => clearTimeout(timer);
  }, [joining?.key]);

  function join(): void {
    const found = ownNameProblem(name);
    setError(found ?? "");
    if (found || joining) return;
    const taken = peopleIn(view)
      .map((seat) => at(view.seats, seat).name)
      .find((other) => sameNamesProblem([other, tidy(name)]));
    setNamesake(taken);
    if (taken) return;
    remember(KEYS.myName, name);
    setJoining({ name, key: randomId(), path: isForSeat ? "/join" : "/jury" });
  }

  const present = [...view.seats.keys()].filter((seat) => roleOf(view, seat) === "player");
  const [host] = present;
  const isFull = !hasRoom && !joining && !recall(KEYS.onlyCopy(view.id));
  const title =
    !isForSeat && hasRoom
      ? text.juryTitle()
      : host === undefined
        ? text.seatTitle()
        : text.invitedBy({ who: nameOf(view, host) });
  const hint = text.whoIsIn({
    title: TITLES[view.game],
    count: present.length,
    names: fewNamesOf(view, present),
    isJury: !isForSeat && hasRoom,
  });
  const isThatYou = namesake && (
    <>
      <p class="note hint" role="alert">
        {text.isThatYou({ name: isolated(namesake) })}
      </p>
      <Answers>
        <Button look="plain" onClick={() => setNamesake(undefined)}>
          {text.anotherName()}
        </Button>
        <Button onClick={() => setDoor({ name: namesake })}>{text.thatsMe()}</Button>
      </Answers>
    </>
  );
  const foot = isThatYou || (
    <>
      <ErrorNote text={isFull ? text.full() : error} />
      {!isFull && (
        <OneField
          label={text.yourName()}
          action={joining ? text.joiningNow() : isForSeat ? text.join() : text.ask()}
          text={name}
          setText={setName}
          submit={join}
          checksBlank
          autocapitalize="words"
          autocomplete="given-name"
        />
      )}
      <div class="links">
        {peopleIn(view).length > 0 && (
          <Button look="link" onClick={() => setDoor("faces")}>
            {text.alreadyIn()}
          </Button>
        )}
        <Button look="link" onClick={() => setDoor(null)}>
          {text.watch()}
        </Button>
      </div>
    </>
  );
  return (
    <Screen name="invitation" title={title} hint={hint} untimed foot={foot}>
      <IntroScene />
    </Screen>
  );
}

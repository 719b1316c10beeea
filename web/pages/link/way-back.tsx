import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import text from "#text/page/way-back";
import { at } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { SECOND } from "../../../shared/base/time.ts";
import { randomId } from "../../client/api.ts";
import { KEYS } from "../../client/keys.ts";
import { takeSeat } from "../../client/seat.ts";
import { remember, useRemembered } from "../../client/storage.ts";
import { digitsIn } from "../../game-page/alerts/pin.tsx";
import { nameOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useGameRequest, useSession } from "../../game-page/session.ts";
import { Avatars } from "../../ui/avatar.tsx";
import { useBackButton } from "../../ui/back-button.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { AskingScreen } from "./asking.tsx";
import "./way-back.css";

/** More than the page's idea of the server's time can be out. */
const CLOCK_SLACK = 5 * SECOND;

type Wanted = { seat: Seat; name: string };

/** It is tried as soon as it has its four digits. */
function PinBox({ wanted }: { wanted: Wanted }): VNode {
  const { view, skew } = useSession();
  const { ask, error, isBusy } = useGameRequest();
  const [digits, setDigits] = useState("");
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => box.current?.focus({ preventScroll: true }), []);
  async function type(typed: string): Promise<void> {
    const pin = digitsIn(typed).slice(0, 4);
    if (box.current) box.current.value = isBusy ? digits : pin;
    if (isBusy) return;
    setDigits(pin);
    if (pin.length < 4) return;
    const answer = await ask<{ link: string }>("/back", { ...wanted, pin });
    // This browser needn't be told that the PIN was used.
    if (answer) remember(KEYS.pinKnownTo(view.id), Date.now() + skew + CLOCK_SLACK);
    else setDigits("");
    takeSeat(answer);
  }
  return (
    <>
      <label class="pin">
        {isBusy ? text.checking() : text.typePin()}
        <input
          ref={box}
          class="field"
          inputMode="numeric"
          autocomplete="off"
          placeholder="____"
          value={digits}
          onInput={(event) => type(event.currentTarget.value)}
        />
      </label>
      <ErrorNote text={error} />
    </>
  );
}

function Way(props: { picture: string; label: string; detail: string; choose(): void }): VNode {
  return (
    <button type="button" class="button plain way" onClick={props.choose}>
      <i aria-hidden="true">{props.picture}</i>
      <b>{props.label}</b>
      <span class="small">{props.detail}</span>
    </button>
  );
}

/** The ways back to one seat that can work, best first. */
export function WayBack({ seat, goBack }: { seat: Seat; goBack(): void }): VNode {
  const { view } = useSession();
  const { ask, error } = useGameRequest();
  const [asking, setAsking] = useRemembered(KEYS.asking(view.id));
  const [outcome, setOutcome] = useState("");
  const [isMailed, setIsMailed] = useState(false);
  const { name, waysBack } = at(view.seats, seat);
  const wanted = { seat, name };
  const startAsking = (): void => setAsking({ ...wanted, key: randomId() });
  useBackButton(goBack);

  function stopAsking(why = ""): void {
    setAsking(null);
    setOutcome(why);
  }
  if (asking?.name === name)
    return (
      <AskingScreen
        key={asking.key}
        asking={{ ...asking, seat }}
        stop={stopAsking}
        askAgain={startAsking}
      />
    );

  const foot = (
    <>
      <ErrorNote text={error || outcome} />
      {isMailed && (
        <p class="note" role="status">
          {text.mailComing()}
        </p>
      )}
      {waysBack?.mail && !isMailed && (
        <Way
          picture="✉️"
          label={text.mailMe()}
          detail={text.mailMeHow()}
          choose={async () => setIsMailed(!!(await ask("/back", { ...wanted, by: "mail" })))}
        />
      )}
      <Way
        picture="🙋"
        label={text.askToBeLetIn()}
        detail={text.askHow({ hasFriends: !!waysBack?.friends })}
        choose={startAsking}
      />
      <Button look="link" onClick={goBack}>
        {text.notMe()}
      </Button>
    </>
  );
  const title = text.welcomeBack({ name: nameOf(view, seat) });
  return (
    <Screen name="way-back" title={title} untimed foot={foot}>
      <Avatars seats={view.seats} shown={[seat]} look="wanted" />
      {waysBack?.pin === "on" ? (
        <PinBox wanted={wanted} />
      ) : (
        <p class="centre" role="status">
          {text.noPinHere({ isLocked: waysBack?.pin === "locked" })}
        </p>
      )}
    </Screen>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/way-back";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { OneField } from "../../ui/text-fields.tsx";
import { useGameRequest, useSession } from "../session.ts";

/** Some keyboards have wide digits, and some people type spaces between them. */
export function digitsIn(typed: string): string {
  return typed.slice(0, 100).normalize("NFKC").replace(/\D/g, "");
}

export function PinSetting(): VNode {
  const { yours } = useSession().view;
  const { act, error } = useGameRequest();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  async function save(): Promise<void> {
    const pin = digitsIn(typed);
    setProblem(pin.length === 4 ? "" : text.fourDigits());
    if (pin.length === 4 && (await act("/pin", { pin }, "PUT"))) setTyped("");
  }
  return (
    <>
      <h3>{text.pinHeading()}</h3>
      {yours?.pin === "on" ? (
        <p class="note" role="status">
          <span>{text.pinIsOn()}</span>
          <Button look="link" onClick={() => act("/pin", {}, "DELETE")}>
            {text.removePin()}
          </Button>
        </p>
      ) : (
        // Someone who goes on to the next box thinks that this one is done.
        <div class="stack" onFocusOut={() => digitsIn(typed).length === 4 && save()}>
          <p class="small">{text.pinWhy({ isLocked: yours?.pin === "locked" })}</p>
          <OneField
            label={text.newPin()}
            action={text.savePin()}
            inputMode="numeric"
            text={typed}
            setText={setTyped}
            submit={save}
            checksBlank
          />
        </div>
      )}
      <ErrorNote text={problem || error} />
    </>
  );
}

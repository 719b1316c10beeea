import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/way-back";
import type { SeatRequestView, View } from "../../../shared/api/answers.ts";
import { Avatars } from "../../ui/avatar.tsx";
import { Answers, Button, ErrorNote, useTapGuard } from "../../ui/controls.tsx";
import { moment } from "../../ui/time.ts";
import { Screen } from "../screen.tsx";
import { useGameRequest, useSession } from "../session.ts";
import { nameOf, namesOf } from "./people.ts";
import "./faces.css";

/** How far friends have got with a request, or nothing if none has spoken. */
export function progressOf(view: View, request: SeatRequestView): string | null {
  const { ayes, noes, needed, effectiveAt } = request;
  if (effectiveAt) return text.agreed({ time: moment(effectiveAt, view.now) });
  if (needed === null) return noes.length > 0 ? text.turnedDown() : null;
  if (ayes.length === 0) return null;
  return text.soFar({ names: namesOf(view, ayes), count: ayes.length, needed });
}

/** The spaces stay outside the pictures' font, in which they are as wide as a picture. */
export function Pictures({ pictures }: { pictures: string[] }): VNode {
  const spaced = pictures.map((picture) => [<i key={picture}>{picture}</i>, " "]);
  return <span class="pictures">{spaced}</span>;
}

type Props = { request: SeatRequestView; done(): void };

/** Someone says that a seat is theirs. Whoever knows their pictures can say so too. */
export default function Vouch({ request, done }: Props): VNode {
  const { view } = useSession();
  const { act, error } = useGameRequest();
  const guard = useTapGuard(request.request);
  const { seat, choices, ayes } = request;
  const about = { name: nameOf(view, seat), isYou: seat === view.you };
  const hasAgreed = ayes.includes(view.you ?? -1);
  const [hasPicked, setHasPicked] = useState(false);
  const answer = (details: object) => (): void => {
    setHasPicked("pictures" in details);
    void act("/vouch", { request: request.request, ...details });
  };
  const others = view.requests.filter((other) => other.seat === seat && other.choices).length - 1;
  const answered = hasAgreed ? "yes" : hasPicked ? "wrongPick" : "no";
  const progress = progressOf(view, request);
  const foot = (
    <>
      <ErrorNote text={error} />
      <Answers about={!choices}>
        {(choices || hasAgreed) && (
          <Button look="plain" onClick={answer({ agree: false })}>
            {hasAgreed ? text.takeYesBack() : text.notThem(about)}
          </Button>
        )}
        <Button look={choices ? "plain" : "main"} onClick={done}>
          {choices ? text.dontKnow({ hasOthers: others > 0 }) : text.backToGame()}
        </Button>
      </Answers>
    </>
  );
  return (
    <Screen
      name="vouch"
      title={text.isThis(about)}
      hint={choices && others > 0 && text.severalRequests({ count: others + 1 })}
      untimed
      foot={foot}
    >
      <div class="felt scene">
        <Avatars seats={view.seats} shown={[seat]} look="wanted" />
        <p role="status">
          {choices ? text.whichPictures(about) : text.youSaid({ answered, name: about.name })}
        </p>
        {choices && (
          <div class={`picture-sets ${guard}`}>
            {choices.map((pictures) => (
              <Button key={`${pictures}`} look="plain" onClick={answer({ pictures })}>
                <Pictures pictures={pictures} />
              </Button>
            ))}
          </div>
        )}
        {progress && <p class="standing">{progress}</p>}
      </div>
    </Screen>
  );
}

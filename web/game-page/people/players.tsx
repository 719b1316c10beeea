import type { VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/menu";
import tableText from "#text/page/table";
import type { Proposal, View } from "../../../shared/api/answers.ts";
import { SMALL_TABLE } from "../../../shared/api/ballot.ts";
import { linkTo } from "../../../shared/api/link.ts";
import { canWin, isOnlooker } from "../../../shared/base/seats.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { forgetSeat } from "../../client/games-here.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { span } from "../../ui/time.ts";
import { useGameRequest, useSession } from "../session.ts";
import { question } from "./ballots.tsx";
import { FacePicker } from "./face-picker.tsx";
import { hasOpenSeat, nameOf, roleOf, scoreOf, standingOf } from "./people.ts";
import { groupLinkOf } from "./sharing.ts";

function warningOf({ kind, needed, timeToObject }: Proposal, name: string, view: View): string {
  const wait = view.isEndless && kind !== "relink" ? text.takesEffect : text.timeToObject;
  return [
    text.asksTable({ question: question(kind, name) }),
    needed === 1 && text.yourWordAlone(),
    timeToObject > 0 && wait({ span: span(timeToObject) }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function Players(): VNode {
  const { link, view, skew, screens, open } = useSession();
  const { act, error } = useGameRequest();
  const [isPicking, setIsPicking] = useState(false);
  const request = (path: string, body?: object) => async () =>
    (await act(path, body)) && open(null);
  async function leave(): Promise<void> {
    const after = await act("/leave");
    if (!after) return;
    open(null);
    if (after.you !== null) return;
    // A seat in a lobby is given up with its link.
    forgetSeat(link);
    location.replace(linkTo(location.origin, { id: view.id, secret: view.groupSecret }));
  }
  const isOn = view.status === "playing";
  const hasSay = view.status !== "over" && !isOnlooker(roleOf(view));
  const { isEndless } = view;
  const isHeard = isEndless ? view.yours?.mayEnd : view.yours?.isEstablished;
  const proposals = view.yours?.proposals.filter(({ from }) => from <= Date.now() + skew) ?? [];
  const invitation =
    isOn && (hasOpenSeat(view) ? text.inviteToSeat() : view.jury === "open" && text.inviteToJury());
  const yesAsk = text.yesAsk();
  return (
    <>
      <ErrorNote text={error} />
      {isPicking && <FacePicker close={() => setIsPicking(false)} />}
      {invitation && (
        <ShareButton
          message={`${text.joinUs({ who: nameOf(view, view.you ?? 0), title: TITLES[view.game] })}\n${groupLinkOf(view)}`}
        >
          {invitation}
        </ShareButton>
      )}
      <ul class="facts">
        {view.seats.map((occupant, target) => (
          <li key={target} class="player">
            <p>
              <Avatar seats={view.seats} seat={target} />{" "}
              <b dir="auto" translate={false}>
                {occupant.name}
              </b>{" "}
              <span class="small">{target === view.you ? text.you() : standingOf(occupant)}</span>{" "}
              <span class="small">{scoreOf(view, screens, target)?.label}</span>{" "}
              {!occupant.hasAlerts && !["bot", "gone"].includes(occupant.role) && (
                <span class="small no-alerts">🔕 {tableText.noAlerts()}</span>
              )}
            </p>
            {target === view.you && !view.next && (
              <Button look="plain" onClick={() => setIsPicking(true)}>
                {tableText.changeFace()}
              </Button>
            )}
            {proposals
              .filter((one) => one.target === target)
              .map((proposal) => (
                <ConfirmButton
                  key={proposal.kind}
                  label={text.proposal({ kind: proposal.kind, isLobby: view.status === "lobby" })}
                  about={occupant.name}
                  yes={yesAsk}
                  warning={warningOf(proposal, occupant.name, view)}
                  onConfirm={request("/ballot", { kind: proposal.kind, target })}
                />
              ))}
          </li>
        ))}
      </ul>
      {hasSay && !isHeard && (
        <p class="small">{isEndless ? tableText.onlyRegulars() : tableText.noSayYet()}</p>
      )}
      {hasSay && isHeard && (
        <p class="small">
          {text.majority({
            isOn: isOn && !isEndless,
            isLarge: view.seats.filter(({ role }) => canWin(role)).length > SMALL_TABLE,
          })}
        </p>
      )}
      {(view.takesLatecomers || view.jury === "open") && (
        <Button look="plain" onClick={() => act("/close")}>
          {tableText.close()}
        </Button>
      )}
      {isOn && view.isClosed && (isHeard || isEndless) && (
        <Button look="plain" onClick={() => act("/open")}>
          {tableText.open()}
        </Button>
      )}
      {isOn && (
        <Button look="plain" onClick={request(view.paused ? "/resume" : "/pause")}>
          {view.paused ? text.resume() : text.pause()}
        </Button>
      )}
      {hasSay && isOn && view.yours?.mayEnd && (
        <ConfirmButton
          label={text.end()}
          yes={yesAsk}
          warning={isEndless ? text.endlessEndWarning() : text.endWarning()}
          onConfirm={request("/ballot", { kind: "end" })}
        />
      )}
      {view.status !== "over" && (
        <ConfirmButton
          label={text.leave()}
          yes={text.yesLeave()}
          warning={text.leaveWarning()}
          onConfirm={leave}
        />
      )}
    </>
  );
}

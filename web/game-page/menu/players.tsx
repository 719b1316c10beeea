import type { VNode } from "preact";
import type { Proposal } from "../../../shared/api/answers.ts";
import { linkTo } from "../../../shared/api/link.ts";
import { KEYS } from "../../client/keys.ts";
import { type GameSession, useRequest } from "../../client/request.ts";
import { remember } from "../../client/storage.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { ErrorNote } from "../../ui/error-note.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { span } from "../../ui/time.ts";
import { question } from "../question.ts";
import { roleOf } from "../screen.ts";
import { standingOf } from "../seats.tsx";
import { groupMessage } from "../tell-the-group.tsx";

const LABELS: Record<string, string> = {
  relink: "Lost their link",
  remove: "Go on without them",
  offer: "Offer their seat",
  bot: "Let a bot take over",
};

function warningOf({ kind, needed, timeToObject }: Proposal, name: string): string {
  return [
    `This asks the table to ${question(kind, name)}.`,
    needed === 1 && "Your word alone settles it.",
    timeToObject > 0 && `Their link then has ${span(timeToObject)} to object.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function Players({ done, ...session }: GameSession & { done(): void }): VNode {
  const { view } = session;
  const { ask, fault } = useRequest(session);
  const request = (path: string, body?: object) => async () => (await ask(path, body)) && done();
  async function leave(): Promise<void> {
    const after = await ask("/leave");
    if (!after) return;
    done();
    if (after.you !== null) return;
    // A seat in a lobby is given up with its link.
    remember(KEYS.seat(view.id), null);
    location.replace(linkTo(location.origin, { id: view.id, secret: view.groupSecret }));
  }
  const isOn = view.status === "playing";
  const isLobby = view.status === "lobby";
  const hasSay = view.status !== "over" && roleOf(view) !== "juror";
  const invitation = view.seats.some(({ vacant }) => vacant)
    ? "Invite someone to the open seat"
    : view.jury === "open" && "Invite friends to the jury";
  return (
    <>
      <ErrorNote text={fault} />
      <ul class="facts">
        {view.seats.map((occupant, target) => (
          <li key={target} class="player">
            <p>
              <b dir="auto">{occupant.name}</b>{" "}
              <span class="small">{target === view.you ? "you" : standingOf(occupant)}</span>
            </p>
            {view.yours?.proposals
              .filter((one) => one.target === target && one.from <= Date.now() + session.skew)
              .map((proposal) => (
                <ConfirmButton
                  key={proposal.kind}
                  label={
                    isLobby && proposal.kind === "remove"
                      ? "Free their seat"
                      : `${LABELS[proposal.kind]}`
                  }
                  about={occupant.name}
                  yes="Yes, ask"
                  warning={warningOf(proposal, occupant.name)}
                  onConfirm={request("/ballot", { kind: proposal.kind, target })}
                />
              ))}
          </li>
        ))}
      </ul>
      {hasSay && (
        <p class="small">
          A majority of the others decides.
          {isOn && " A player can be replaced once they have missed a deadline."}
        </p>
      )}
      {invitation && (
        <ShareButton text={groupMessage({ ...view, waitingOn: [] }, ["Come and join our game:"])}>
          {invitation}
        </ShareButton>
      )}
      {isOn && (
        <Button look="plain" onClick={request(view.paused ? "/resume" : "/pause")}>
          {view.paused ? "Resume" : "Pause"} the game
        </Button>
      )}
      {hasSay && isOn && (
        <ConfirmButton
          label="Ask to end the game"
          warning="If most players agree, it ends with no winner."
          onConfirm={request("/ballot", { kind: "end" })}
        />
      )}
      {view.status !== "over" && (
        <ConfirmButton
          label="Leave the game"
          warning="The others go on without you, and you can’t undo it."
          onConfirm={leave}
        />
      )}
    </>
  );
}

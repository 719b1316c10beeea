import type { VNode } from "preact";
import type { BallotKind, SeatView, View } from "../../../shared/api/answers.ts";
import { question, timeToObject } from "../../../shared/api/ballot.ts";
import { linkTo } from "../../../shared/api/link.ts";
import { span } from "../../../shared/text/span.ts";
import { type GameSession, useRequest } from "../../client/request.ts";
import { gameKey, remember } from "../../client/storage.ts";
import { Button } from "../../ui/button.tsx";
import { ConfirmButton } from "../../ui/confirm-button.tsx";
import { ErrorNote } from "../../ui/error-note.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { roleOf } from "../screen.ts";
import { standingOf } from "../seats.tsx";
import { groupMessage } from "../tell-the-group.tsx";

/** What may be proposed about a seat. The server has the last word. */
function proposals(
  { role, vacant, lateAt }: SeatView,
  isLobby: boolean,
  now: number,
): [BallotKind, string][] {
  const isLate = now >= (lateAt ?? Infinity);
  const isFree = role !== "juror" && (isLate || role === "gone");
  const all: [BallotKind, string, boolean][] = [
    ["relink", "Lost their link", role !== "bot" && role !== "gone"],
    ["remove", isLobby ? "Free their seat" : "Go on without them", isLate || isLobby],
    ["offer", "Offer their seat", isFree && !vacant],
    ["bot", "Let a bot take over", isFree],
  ];
  return all.filter(([, , applies]) => applies).map(([kind, label]) => [kind, label]);
}

function warningOf(view: View, kind: BallotKind, target: number): string {
  const name = view.seats[target]?.name ?? "";
  const voters = view.seats.filter(
    ({ role, vacant }, seat) => role === "player" && !vacant && seat !== target,
  );
  const needed = Math.floor(voters.length / 2) + 1;
  const wait = timeToObject(kind, { pace: view.pace, isLobby: view.status === "lobby", needed });
  return [
    `This asks the table to ${question(kind, name)}.`,
    needed === 1 && "Your word alone settles it.",
    wait > 0 && `Their link then has ${span(wait)} to object.`,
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
    remember(gameKey(view.id, "seat"), null);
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
            {hasSay &&
              target !== view.you &&
              proposals(occupant, isLobby, Date.now() + session.skew).map(([kind, label]) => (
                <ConfirmButton
                  key={kind}
                  label={label}
                  about={occupant.name}
                  yes="Yes, ask"
                  warning={warningOf(view, kind, target)}
                  onConfirm={request("/ballot", { kind, target })}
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

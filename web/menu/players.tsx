import type { VNode } from "preact";
import { question, timeToObject } from "../../shared/ballot.ts";
import { linkTo } from "../../shared/link.ts";
import type { BallotKind, SeatView, View } from "../../shared/protocol.ts";
import { span } from "../../shared/time.ts";
import { gameKey, remember } from "../device.ts";
import { type Sitting, useAsk } from "../table/ask.ts";
import { roleOf } from "../table/screen.ts";
import { standingOf } from "../table/seats.tsx";
import { groupMessage } from "../table/tell-the-group.tsx";
import { Button } from "../ui/button.tsx";
import { Fault } from "../ui/fault.tsx";
import { SendOff } from "../ui/send-off.tsx";
import { Sure } from "../ui/sure.tsx";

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

export function Players({ done, ...sitting }: Sitting & { done(): void }): VNode {
  const { view } = sitting;
  const { ask, fault } = useAsk(sitting);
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
      <Fault text={fault} />
      <ul class="facts">
        {view.seats.map((sitter, target) => (
          <li key={target} class="player">
            <p>
              <b dir="auto">{sitter.name}</b>{" "}
              <span class="small">{target === view.you ? "you" : standingOf(sitter)}</span>
            </p>
            {hasSay &&
              target !== view.you &&
              proposals(sitter, isLobby, Date.now() + sitting.skew).map(([kind, label]) => (
                <Sure
                  key={kind}
                  label={label}
                  about={sitter.name}
                  yes="Yes, ask"
                  warning={warningOf(view, kind, target)}
                  onSure={request("/ballot", { kind, target })}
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
        <SendOff text={groupMessage({ ...view, waitingOn: [] }, ["Come and join our game:"])}>
          {invitation}
        </SendOff>
      )}
      {isOn && (
        <Button look="plain" onClick={request(view.paused ? "/resume" : "/pause")}>
          {view.paused ? "Resume" : "Pause"} the game
        </Button>
      )}
      {hasSay && isOn && (
        <Sure
          label="Ask to end the game"
          warning="If most players agree, it ends with no winner."
          onSure={request("/ballot", { kind: "end" })}
        />
      )}
      {view.status !== "over" && (
        <Sure
          label="Leave the game"
          warning="The others go on without you, and you can’t undo it."
          onSure={leave}
        />
      )}
    </>
  );
}

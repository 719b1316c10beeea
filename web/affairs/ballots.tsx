import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isAbout, question, timeToObject } from "../../shared/ballot.ts";
import type { Seat } from "../../shared/game.ts";
import type { View } from "../../shared/protocol.ts";
import { moment, span } from "../../shared/time.ts";
import { type Sitting, useAsk } from "../table/ask.ts";
import { realName } from "../table/screen.ts";
import { Button } from "../ui/button.tsx";
import { Fault } from "../ui/fault.tsx";
import { SendOff } from "../ui/send-off.tsx";
import "./affairs.css";

function Question({ ballot, ...sitting }: Sitting & { ballot: View["ballots"][number] }): VNode {
  const { view } = sitting;
  const { ask, fault } = useAsk(sitting);
  const { kind, target, name, ayes, noes, voters, needed, effectiveAt } = ballot;
  const you = view.you ?? -1;
  const answer = (agree: boolean) => () =>
    ask("/ballot", { kind, target: target ?? undefined, agree });
  const wait = timeToObject(kind, { pace: view.pace, isLobby: view.status === "lobby", needed });
  const isAboutYou = isAbout(ballot, you);
  return (
    <section class="affair stack tight" aria-label={`Whether to ${question(kind, name)}`}>
      <p>
        <b>
          {isAboutYou ? "The others want to" : effectiveAt ? "The players agreed to" : "Shall we"}{" "}
          {question(kind, name)}
          {isAboutYou || effectiveAt ? "." : "?"}
        </b>{" "}
        {effectiveAt
          ? `The old link is given ${span(wait)} to object, and stops at ${moment(effectiveAt, view.now)}.`
          : `${ayes.length} of the ${needed} needed so far.`}
      </p>
      {isAboutYou && <Button onClick={answer(false)}>No, I’m still here</Button>}
      {voters.includes(you) && (
        <div class="buttons">
          <Button look="against" aria-pressed={noes.includes(you)} onClick={answer(false)}>
            {ayes.includes(you) ? "Take my yes back" : "No"}
          </Button>
          {!ayes.includes(you) && <Button onClick={answer(true)}>Yes</Button>}
        </div>
      )}
      <Fault text={fault} />
    </section>
  );
}

function HandOver({ seat, ...sitting }: Sitting & { seat: Seat }): VNode {
  const { ask, fault } = useAsk(sitting);
  const [fetched, setFetched] = useState<{ link: string } | null>(null);
  const name = realName(sitting.view, seat);
  return (
    <section class="affair stack tight" aria-label={`${name}’s new link`}>
      <p>
        <b>{name}’s new link is ready.</b> It shows their hand, so send it to them alone.
      </p>
      {fetched ? (
        <SendOff text={`${name}, here’s your new link:\n${fetched.link}`}>
          Send it to {name}
        </SendOff>
      ) : (
        <Button onClick={async () => setFetched(await ask("/hand-over", { seat }))}>
          Get the link
        </Button>
      )}
      <Fault text={fault} />
    </section>
  );
}

/** What the players are deciding together, and any new link that is theirs to pass on. */
export default function Ballots(sitting: Sitting): VNode {
  const { ballots, yours } = sitting.view;
  return (
    <>
      {ballots.map((ballot) => (
        <Question key={`${ballot.kind}${ballot.target}`} {...sitting} ballot={ballot} />
      ))}
      {yours?.handOver.map((seat) => (
        <HandOver key={seat} {...sitting} seat={seat} />
      ))}
    </>
  );
}

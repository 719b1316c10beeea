import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../shared/api/answers.ts";
import { isAbout } from "../../shared/api/ballot.ts";
import type { Seat } from "../../shared/base/seats.ts";
import { type GameSession, useRequest } from "../client/request.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNote } from "../ui/error-note.tsx";
import { ShareButton } from "../ui/share-button.tsx";
import { moment, span } from "../ui/time.ts";
import { question } from "./question.ts";
import { realName } from "./screen.ts";
import "./panels.css";

function Question({
  ballot,
  ...session
}: GameSession & { ballot: View["ballots"][number] }): VNode {
  const { view } = session;
  const { ask, fault } = useRequest(session);
  const { kind, target, name, ayes, noes, voters, needed, effectiveAt } = ballot;
  const you = view.you ?? -1;
  const answer = (agree: boolean) => () =>
    ask("/ballot", { kind, target: target ?? undefined, agree });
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
          ? `The old link is given ${span(ballot.timeToObject)} to object, and stops at ${moment(effectiveAt, view.now)}.`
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
      <ErrorNote text={fault} />
    </section>
  );
}

function HandOver({ seat, ...session }: GameSession & { seat: Seat }): VNode {
  const { ask, fault } = useRequest(session);
  const [fetched, setFetched] = useState<{ link: string } | null>(null);
  const name = realName(session.view, seat);
  return (
    <section class="affair stack tight" aria-label={`${name}’s new link`}>
      <p>
        <b>{name}’s new link is ready.</b> It shows their hand, so send it to them alone.
      </p>
      {fetched ? (
        <ShareButton text={`${name}, here’s your new link:\n${fetched.link}`}>
          Send it to {name}
        </ShareButton>
      ) : (
        <Button onClick={async () => setFetched(await ask("/hand-over", { seat }))}>
          Get the link
        </Button>
      )}
      <ErrorNote text={fault} />
    </section>
  );
}

/** What the players are deciding together, and any new link that is theirs to pass on. */
export default function Ballots(session: GameSession): VNode {
  const { ballots, yours } = session.view;
  return (
    <>
      {ballots.map((ballot) => (
        <Question key={`${ballot.kind}${ballot.target}`} {...session} ballot={ballot} />
      ))}
      {yours?.handOver.map((seat) => (
        <HandOver key={seat} {...session} seat={seat} />
      ))}
    </>
  );
}

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { grammar } from "#grammar";
import questions from "#text/ballots";
import text from "#text/page/table";
import type { BallotKind, View } from "../../../shared/api/answers.ts";
import { isAbout, questionOf } from "../../../shared/api/ballot.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { wordingWith } from "../../../shared/text/wording.ts";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { ShareButton } from "../../ui/share-button.tsx";
import { moment, span } from "../../ui/time.ts";
import { Screen } from "../screen.tsx";
import { useGameRequest, useSession } from "../session.ts";
import { nameOf } from "./people.ts";
import "../visit/visit.css";

const inWords = wordingWith(grammar, { ballots: questions });

/** The end of "Shall we …", about the player or applicant with this name. */
export function question(kind: BallotKind, name: string): string {
  return inWords(questionOf(kind, name));
}

function Question({ ballot }: { ballot: View["ballots"][number] }): VNode {
  const { view } = useSession();
  const { act, error } = useGameRequest();
  const { kind, target, name, ayes, voters, needed, effectiveAt } = ballot;
  const you = view.you ?? -1;
  const answer = (agree: boolean) => () =>
    act("/ballot", { kind, target: target ?? undefined, agree });
  const isAboutYou = isAbout(ballot, you);
  const hasAgreed = ayes.includes(you);
  const takesEffect = view.isEndless && kind !== "relink" ? text.takesEffect : text.objectBy;
  const standing = isAboutYou ? "aboutYou" : effectiveAt ? "agreed" : "asked";
  return (
    <div class="question stack tight">
      <h2>{text.question({ standing, question: question(kind, name) })}</h2>
      <p>
        {effectiveAt
          ? takesEffect({ span: span(ballot.timeToObject), time: moment(effectiveAt, view.now) })
          : text.soFar({ ayes: ayes.length, needed })}
      </p>
      <Answers about={hasAgreed}>
        {isAboutYou && !ballot.isAboutNewcomer && (
          <Button onClick={answer(false)}>{text.stillHere()}</Button>
        )}
        {voters.includes(you) && (
          <Button look="against" aria-pressed={ballot.noes.includes(you)} onClick={answer(false)}>
            {hasAgreed ? text.takeYesBack() : text.no()}
          </Button>
        )}
        {voters.includes(you) && !hasAgreed && <Button onClick={answer(true)}>{text.yes()}</Button>}
      </Answers>
      <ErrorNote text={error} />
    </div>
  );
}

function HandOver({ seat }: { seat: Seat }): VNode {
  const { ask, error } = useGameRequest();
  const [fetched, setFetched] = useState<{ link: string } | null>(null);
  const who = nameOf(useSession().view, seat);
  return (
    <div class="question stack tight">
      <h2>{text.linkReady({ who })}</h2>
      <p>{text.sendAlone()}</p>
      {fetched ? (
        <ShareButton message={`${text.newLink({ who })}\n${fetched.link}`}>
          {text.sendItTo({ who })}
        </ShareButton>
      ) : (
        <Button onClick={async () => setFetched(await ask("/hand-over", { seat }))}>
          {text.getLink()}
        </Button>
      )}
      <ErrorNote text={error} />
    </div>
  );
}

/** What the players are deciding together, and any new link that is theirs to pass on. */
export default function Ballots({ done }: { done(): void }): VNode {
  const { ballots, yours } = useSession().view;
  return (
    <Screen
      name="ballots"
      title={text.ballotsTitle()}
      untimed
      foot={
        <Button look="plain" onClick={done}>
          {text.backToGame()}
        </Button>
      }
    >
      {ballots.map((ballot) => (
        <Question key={`${ballot.kind}${ballot.name}`} ballot={ballot} />
      ))}
      {yours?.handOver.map((seat) => (
        <HandOver key={seat} seat={seat} />
      ))}
    </Screen>
  );
}

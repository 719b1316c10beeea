import type { VNode } from "preact";
import text from "#text/page/pickle-later";
import type { View } from "../../../shared/api/answers.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { nameOf, namesOf } from "../../game-page/people/people.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Said } from "../nouns/said.tsx";
import { type Case, JudgedCard } from "./judged-card.tsx";
import type { PickleView } from "./types.ts";
import "./argument.css";

export type Remark = { seat: Seat; label: string; said?: string; isAgainst?: boolean };

/** With more answers than this, they are set smaller. */
const ROOMY_UP_TO = 2;

/** What was said after the claim, in order. */
export function remarksIn(view: PickleView, { seat, play, challenges, defence }: Case): Remark[] {
  const challengers = challenges.map(({ seat }) => seat);
  const chat = (phase: string): Remark[] =>
    view.talk
      .filter(({ during }) => during === `${phase}:${play}`)
      .map(({ seat, said }) => ({
        seat,
        label: nameOf(view, seat),
        said,
        isAgainst: challengers.includes(seat),
      }));
  const objection = (seats: Seat[], said?: string): Remark[] =>
    seats.slice(0, 1).map((seat) => ({
      seat,
      label: text.saysNoWay({ names: namesOf(view, seats), count: seats.length }),
      said,
      isAgainst: true,
    }));
  const who = nameOf(view, seat);
  const label = defence ? text.defenceBy({ who }) : text.noDefence({ who });
  return [
    ...challenges.flatMap(({ seat, reason }) => (reason ? objection([seat], reason) : [])),
    ...objection(challenges.filter(({ reason }) => !reason).map(({ seat }) => seat)),
    ...chat("defence"),
    ...(defence === null ? [] : [{ seat, label, said: defence }]),
    ...chat("vote"),
  ];
}

export function Speech({ view, seat, label, said, isAgainst }: Remark & { view: View }): VNode {
  return (
    <li class={isAgainst ? "speech against" : "speech"}>
      <Avatar seats={view.seats} seat={seat} />
      <p>
        <b>{label}</b> {said && <Said text={said} />}
      </p>
    </li>
  );
}

type Props = {
  view: PickleView;
  about: Case;
  look?: string;
  /** Something more for the felt. */
  children?: VNode;
  /** Puts the list of remarks in something, on a screen that can't scroll. */
  paged?(list: VNode): VNode;
};

/** A lone claim is the joke. Once it has been answered, it is the first line of an argument. */
export function Argument({ view, about, look, children, paged = (list) => list }: Props): VNode {
  const { seat, joke } = about;
  const answers = remarksIn(view, about);
  const isArgued = answers.length > 0;
  const claim = joke.claim ? [{ seat, label: nameOf(view, seat), said: joke.claim }] : [];
  return (
    <div
      class={`argument ${isArgued ? "argued" : ""} ${answers.length > ROOMY_UP_TO ? "crowded" : ""}`}
    >
      <JudgedCard view={view} about={about} look={look} isArgued={isArgued}>
        {children}
      </JudgedCard>
      {isArgued &&
        paged(
          <ol class="talk" aria-label={text.argument()}>
            {[...claim, ...answers].map((remark) => (
              <Speech key={`${remark.label} ${remark.said}`} view={view} {...remark} />
            ))}
          </ol>,
        )}
    </div>
  );
}

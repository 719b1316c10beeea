import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../../../shared/api/answers.ts";
import { at, range } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import type { Made } from "../../client/keys.ts";
import { useLive } from "../../client/live.ts";
import { GamePage } from "../../game-page/game-page.tsx";
import { needsYou, realName, roleOf } from "../../game-page/screen.ts";
import { GAMES } from "../../games/list.ts";
import { Button } from "../../ui/button.tsx";
import Problem from "../problem.tsx";
import { useMade } from "./made.ts";

type Pass = (holder: Seat | null) => void;

function PassThePhone({
  view,
  links,
  pass,
}: {
  view: View;
  links: number;
  pass: Pass;
}): VNode | null {
  const people = range(view.seats.length).filter(
    (seat) => roleOf(view, seat) !== "bot" && seat < links,
  );
  const next =
    view.status === "playing"
      ? (view.waitingOn.find((seat) => people.includes(seat)) ?? people[0])
      : undefined;
  if (next === undefined) return null;
  const others = people.filter((seat) => seat !== next);
  return (
    <section class="stack tight centre">
      <h2>Pass the phone to {realName(view, next)}</h2>
      <Button onClick={() => pass(next)}>I’m {realName(view, next)}: show my hand</Button>
      <p class="small">
        Or butt in as
        {others.map((seat) => (
          <span key={seat}>
            {" "}
            <Button look="link" onClick={() => pass(seat)}>
              {realName(view, seat)}
            </Button>
          </span>
        ))}
      </p>
    </section>
  );
}

function Holder({ made, holder, pass }: { made: Made; holder: Seat | null; pass: Pass }): VNode {
  const secret = holder === null ? made.groupSecret : at(made.seats, holder).secret;
  const link = { id: made.id, secret };
  const [live, show] = useLive(link);
  if (live.fault) return <Problem code={live.fault} {...link} />;
  return (
    <GamePage
      games={GAMES}
      shared
      link={link}
      live={live}
      show={show}
      onMove={(view) => needsYou(view) || pass(null)}
    >
      {holder === null ? (
        live.view && <PassThePhone view={live.view} links={made.seats.length} pass={pass} />
      ) : (
        <Button look="link" onClick={() => pass(null)}>
          Hide my hand
        </Button>
      )}
    </GamePage>
  );
}

/** One device plays every seat. Between turns it is on the group link, so no hand is even loaded. */
export default function AllSeats({ id }: { id: string }): VNode {
  const [made] = useMade(id);
  const [holder, pass] = useState<Seat | null>(null);
  if (!made) return <Problem code="made_elsewhere" id={id} />;
  return <Holder key={`${holder}`} made={made} holder={holder} pass={pass} />;
}

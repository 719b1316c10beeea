import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/share";
import { at, range } from "../../../shared/base/lists.ts";
import type { Seat } from "../../../shared/base/seats.ts";
import { KEYS, type SavedLinks } from "../../client/keys.ts";
import { useLive } from "../../client/live.ts";
import { useRemembered } from "../../client/storage.ts";
import { GamePage } from "../../game-page/game-page.tsx";
import { nameOf, namesOf, needsYou, roleOf } from "../../game-page/people/people.ts";
import { Screen } from "../../game-page/screen.tsx";
import { useSession } from "../../game-page/session.ts";
import { GAMES } from "../../games/list.ts";
import { Avatars } from "../../ui/avatar.tsx";
import { Answers, Button } from "../../ui/controls.tsx";
import ErrorPage from "../error-page.tsx";
import { useDeadSecrets } from "./saved-links.ts";
import "./share.css";

type Props = { saved: SavedLinks; pass(holder: Seat | null): void };

function PassThePhone({ saved, pass }: Props): VNode {
  const { view } = useSession();
  const dead = useDeadSecrets(saved);
  const people = range(saved.seats.length).filter((seat) => roleOf(view, seat) !== "bot");
  const here = people.filter((seat) => !dead.includes(at(saved.seats, seat).secret));
  const elsewhere = people.filter((seat) => !here.includes(seat));
  const next = view.waitingOn.find((seat) => here.includes(seat));
  const foot = (
    <>
      {elsewhere.length > 0 && (
        <p class="note hint">{text.playElsewhere({ names: namesOf(view, elsewhere) })}</p>
      )}
      {next !== undefined && (
        <Answers about={next}>
          <Button onClick={() => pass(next)}>{text.showHand({ who: nameOf(view, next) })}</Button>
        </Answers>
      )}
      <div class="links">
        {here
          .filter((seat) => seat !== next)
          .map((seat) => (
            <Button key={seat} look="link" onClick={() => pass(seat)}>
              {text.buttIn({ who: nameOf(view, seat) })}
            </Button>
          ))}
      </div>
    </>
  );
  const title = next === undefined ? text.whoIsHolding() : text.passTo({ who: nameOf(view, next) });
  return (
    <Screen name="pass" title={title} hint={view.news.at(-1)?.text} foot={foot}>
      <div class="felt scene">
        <Avatars seats={view.seats} shown={view.waitingOn} look="up-next" />
      </div>
    </Screen>
  );
}

function Holder({ saved, holder, pass }: Props & { holder: Seat | null }): VNode | null {
  const link = {
    id: saved.id,
    secret: holder === null ? saved.groupSecret : at(saved.seats, holder).secret,
  };
  const [live, show] = useLive(link);
  const { view, error } = live;
  useEffect(() => void (error && pass(null)), [error]);
  if (error) return holder === null ? <ErrorPage {...error} {...link} /> : null;
  return (
    <GamePage
      isShared
      games={GAMES}
      link={link}
      live={live}
      show={show}
      onMove={(after) => needsYou(after) || pass(null)}
      instead={
        holder === null && view?.status === "playing" && <PassThePhone saved={saved} pass={pass} />
      }
      extra={
        holder !== null && (
          <Button look="link" onClick={() => pass(null)}>
            {text.hideHand()}
          </Button>
        )
      }
    />
  );
}

/** One device plays every seat. Between turns it is on the group link, so no hand is even loaded. */
export default function AllSeats({ id }: { id: string }): VNode {
  const [saved] = useRemembered(KEYS.links(id));
  const [holder, pass] = useState<Seat | null>(null);
  if (!saved) return <ErrorPage code="made_elsewhere" id={id} />;
  return <Holder key={`${holder}`} saved={saved} holder={holder} pass={pass} />;
}

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import text from "#text/page/new-game";
import type { View } from "../../../shared/api/answers.ts";
import { atScreen, type Link, linkTo } from "../../../shared/api/link.ts";
import { range } from "../../../shared/base/lists.ts";
import type { Role } from "../../../shared/base/seats.ts";
import { PACES, type PaceName } from "../../../shared/base/time.ts";
import { type GameName, TITLES } from "../../../shared/games/titles.ts";
import { capital } from "../../../shared/text/formatters.ts";
import { KEYS, type SetUp } from "../../client/keys.ts";
import { useLive } from "../../client/live.ts";
import { useRequest } from "../../client/request.ts";
import { goToSeat } from "../../client/seat.ts";
import { recall } from "../../client/storage.ts";
import { nameOf } from "../../game-page/people/people.ts";
import { GAMES } from "../../games/list.ts";
import { LISTINGS } from "../../games/listings.ts";
import { Avatars } from "../../ui/avatar.tsx";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { NotLoaded, useLoaded } from "../../ui/lazy.tsx";
import { Page } from "../../ui/page.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import ErrorPage from "../error-page.tsx";
import { GameForm } from "./game-form.tsx";
import { USUAL_SET_UP } from "./set-up.ts";

const MOST_NEW_FRIENDS = 6;

function seatsOf({ seats }: View, ...roles: Role[]): number[] {
  return [...seats.entries()].flatMap(([seat, { role, vacant }]) =>
    roles.includes(role) && !vacant ? seat : [],
  );
}

/** The next game in the list, at much the same pace and with the same bots. */
function firstOffer(view: View): SetUp {
  const games = Object.keys(TITLES) as GameName[];
  const game = games[(games.indexOf(view.game) + 1) % games.length] ?? view.game;
  const { voteSeconds } = view.pace;
  const slow: PaceName = voteSeconds > PACES.daily.voteSeconds ? "relaxed" : "daily";
  const pace = voteSeconds < PACES.daily.graceSeconds ? "live" : slow;
  return { ...USUAL_SET_UP, game, pace, bots: seatsOf(view, "bot").length };
}

function Choose({ link, view }: { link: Link; view: View }): VNode {
  const [setUp, setSetUp] = useState(() => firstOffer(view));
  const change = (more: Partial<SetUp>): void => setSetUp((earlier) => ({ ...earlier, ...more }));
  const [wanted, setWanted] = useState(0);
  const requester = useRequest(link);
  const listing = useLoaded(LISTINGS[setUp.game]);
  const intro = useLoaded(GAMES[setUp.game].intro);
  const playOn = async (body = {}): Promise<void> =>
    goToSeat(await requester.ask("/rematch", body));

  // The first choice stands.
  if (view.next && view.next.startedBy !== view.you) {
    const title = TITLES[view.next.game];
    return (
      <>
        <p role="status">{text.someoneChose({ who: nameOf(view, view.next.startedBy), title })}</p>
        <ErrorNote text={requester.error} />
        <Button onClick={playOn}>{text.goToNext({ title })}</Button>
      </>
    );
  }

  const people = seatsOf(view, "player", "away", "spectator");
  const { min = 0, max = Infinity } = listing?.players ?? {};
  const room = listing?.isEndless
    ? 0
    : Math.min(MOST_NEW_FRIENDS, Math.max(0, max - people.length));
  const openSeats = Math.min(wanted, room);
  const isCrowded = people.length > max;
  const isShort = people.length + openSeats + setUp.bots < min;
  return (
    <>
      <Avatars seats={view.seats} shown={people} look="company" />
      <Tabs<GameName> names={TITLES} current={setUp.game} pick={(game) => change({ game })} />
      <p class="small pitch-line">{intro && capital(intro.pitch)}</p>
      {listing === null && <NotLoaded />}
      {listing && (
        <GameForm
          {...{ listing, setUp, change, requester }}
          people={people.length + openSeats}
          action={isCrowded || isShort || openSeats > 0 ? text.openLobby() : text.deal()}
          deal={(settings) => playOn({ ...settings, openSeats })}
        >
          {isCrowded && <p class="note hint">{text.crowded({ count: people.length, max })}</p>}
          {isShort && <p class="note hint">{text.short({ min })}</p>}
          {room > 0 && (
            <label class="how-many">
              <b>{text.newFriends()}</b>
              <select
                class="field"
                value={openSeats}
                onChange={(event) => setWanted(Number(event.currentTarget.value))}
              >
                {range(room + 1).map((number) => (
                  <option key={number}>{number}</option>
                ))}
              </select>
            </label>
          )}
        </GameForm>
      )}
    </>
  );
}

function ForTable({ link }: { link: Link }): VNode {
  const [{ view, error, offline }] = useLive(link);
  const result = atScreen(linkTo(location.origin, link), "result");
  // Back from the next game, there is nothing left to choose.
  useEffect(
    () => void (view && (view.next || view.status !== "over") && location.replace(result)),
    [!view],
  );
  if (error) return <ErrorPage {...error} {...link} />;
  return (
    <Page title={text.whatNext()}>
      <h1>{text.whatNext()}</h1>
      <ErrorNote text={offline && !view && (offline.message ?? text.offline())} />
      {view && <Choose link={link} view={view} />}
      <a class="link" href={result}>
        {text.backToResult()}
      </a>
    </Page>
  );
}

/** "Play something else": any game, for the table of a finished one. */
export default function NextGame({ id }: { id: string }): VNode {
  const secret = recall(KEYS.seat(id));
  return secret ? <ForTable link={{ id, secret }} /> : <ErrorPage code="no_such_route" />;
}

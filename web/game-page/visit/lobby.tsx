import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/table";
import { at, range } from "../../../shared/base/lists.ts";
import { isOnlooker, type Seat } from "../../../shared/base/seats.ts";
import { PACES } from "../../../shared/base/time.ts";
import { TITLES } from "../../../shared/games/titles.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Answers, Button, ErrorNote } from "../../ui/controls.tsx";
import { useLoaded } from "../../ui/lazy.tsx";
import { OnlyHere, ShareButton } from "../../ui/share-button.tsx";
import { FacePicker } from "../people/face-picker.tsx";
import { fewNamesOf, nameOf, roleOf, whoIs } from "../people/people.ts";
import { bigScreenLink, groupLinkOf, groupMessage } from "../people/sharing.ts";
import { Screen } from "../screen.tsx";
import { useGameRequest, useSession } from "../session.ts";
import { Suggestion } from "./suggestion.tsx";
import "./visit.css";

/** A larger table shows who has come, and not every empty chair. */
const MOST_EMPTY = 8;

function Chair({ seat, pickFace }: { seat: Seat; pickFace(): void }): VNode {
  const { view } = useSession();
  const { role, hasAlerts } = at(view.seats, seat);
  const person = (
    <>
      <Avatar seats={view.seats} seat={seat} />
      <span translate={false}>
        {text.seatName(whoIs(view, seat))}{" "}
        {!hasAlerts && role !== "bot" && seat !== view.you && (
          <i role="img" aria-label={text.noAlerts()} title={text.noAlerts()}>
            🔕
          </i>
        )}
      </span>
    </>
  );
  if (seat !== view.you) return <li>{person}</li>;
  return (
    <li>
      <button type="button" title={text.changeFace()} onClick={pickFace}>
        {person}
      </button>
    </li>
  );
}

function EmptyChairs(props: { count: number; picture: string; label: string }): VNode[] {
  return range(props.count).map((chair) => (
    <li key={chair}>
      <span class="avatar empty" aria-hidden="true">
        {props.picture}
      </span>
      {props.label}
    </li>
  ));
}

export default function Lobby({ children }: { children: ComponentChildren }): VNode {
  const { view, code, open } = useSession();
  const { act, error, isBusy } = useGameRequest();
  const [isPicking, setIsPicking] = useState(false);
  const intro = useLoaded(code.intro);
  const title = TITLES[view.game];
  const invitation = text.invitation({
    who: nameOf(view, view.you ?? 0),
    title,
    pitch: intro?.pitch ?? "",
    isNow: view.pace.voteSeconds < PACES.daily.graceSeconds,
  });
  const all = [...view.seats.keys()];
  const seated = all.filter((seat) => !isOnlooker(roleOf(view, seat)));
  const standing = all.filter((seat) => roleOf(view, seat) === "spectator");
  const isLarge = seated.length + view.openSeats > MOST_EMPTY;
  const canStart = seated.length + view.bots >= view.fewestPlayers;
  const mustSit = roleOf(view) === "spectator";
  const usualHint = canStart
    ? isLarge
      ? text.startWhenReady()
      : text.lobbyHint()
    : text.needsMore({ fewest: view.fewestPlayers });
  const hint = standing.length > view.openSeats ? text.firstCome() : usualHint;
  return (
    <Screen
      name="lobby"
      title={
        isLarge
          ? text.hereSoFar({ count: seated.length })
          : text.seatsToFill({ count: view.openSeats })
      }
      hint={view.series.games > 0 ? `${text.nextUp({ title })} ${hint}` : hint}
      foot={
        <>
          <ErrorNote text={error} />
          <OnlyHere link={groupLinkOf(view)} />
          {view.seats.length > 1 && <Suggestion />}
          {view.you !== null && (
            <Answers about={`${canStart} ${mustSit}`}>
              <ShareButton look="gold" hasOwnNote message={groupMessage(view, [invitation])}>
                {text.invite()}
              </ShareButton>
              {mustSit && <Button onClick={() => act("/sit")}>{text.takeSeat()}</Button>}
              {canStart && !mustSit && (
                <Button
                  look={isLarge ? "main" : "plain"}
                  aria-busy={isBusy}
                  onClick={() => act("/start")}
                >
                  {isBusy ? text.dealing() : text.start()}
                </Button>
              )}
            </Answers>
          )}
          <div class="links">
            <Button look="link" onClick={() => open("rules")}>
              {text.howToPlay()}
            </Button>
            <a class="link" href={bigScreenLink(view)} target="_blank" rel="noreferrer">
              {text.bigScreen()}
            </a>
            {children}
          </div>
        </>
      }
    >
      <div class="felt scene">
        <ol
          class={seated.length > MOST_EMPTY ? "cluster chairs many" : "cluster chairs"}
          aria-label={text.seats()}
        >
          {seated.map((seat) => (
            <Chair key={nameOf(view, seat)} seat={seat} pickFace={() => setIsPicking(true)} />
          ))}
          <EmptyChairs
            count={Math.min(view.openSeats, isLarge ? 1 : MOST_EMPTY)}
            picture="?"
            label={text.openSeat()}
          />
          <EmptyChairs count={view.bots} picture="🤖" label={text.bot()} />
        </ol>
        {standing.length > 0 && (
          <p class="standing">{text.notSeated({ names: fewNamesOf(view, standing) })}</p>
        )}
      </div>
      {isPicking && <FacePicker close={() => setIsPicking(false)} />}
    </Screen>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import text from "#text/page/new-game";
import { range } from "../../../shared/base/lists.ts";
import { PACES, type Pace, type PaceName } from "../../../shared/base/time.ts";
import type { GameName } from "../../../shared/games/titles.ts";
import type { SetUp } from "../../client/keys.ts";
import type { Requester } from "../../client/request.ts";
import { Choice } from "../../games/choices.tsx";
import type { Chosen, Listing } from "../../games/listing.ts";
import { ErrorNote, Tick } from "../../ui/controls.tsx";
import "./home.css";

const TURN_TIMER_SECONDS = 120;

/** The fields that a request for a first game and one for the next have in common. */
export type Settings = { game: GameName; pace: PaceName | Pace; bots: number; options: object };

type Props = {
  listing: Listing;
  setUp: SetUp;
  change(change: Partial<SetUp>): void;
  /** The seats that are for people, taken or open. */
  people: number;
  /** The fields that say who plays, and why they won't do. */
  children: ComponentChildren;
  peopleProblem?(bots: number): string | null;
  action: string;
  requester: Requester;
  deal(settings: Settings): void;
};

/** Goes to the first thing that the player must still settle, even in a closed section. */
function showUnsettled(form: HTMLFormElement): void {
  const part = form.querySelector(".unsettled");
  part?.closest("details")?.setAttribute("open", "");
  part?.querySelector("input")?.focus({ preventScroll: true });
  part?.scrollIntoView({ block: "start" });
}

/** How one game is to be played: its pace, its own choices, and bots. */
export function GameForm(props: Props): VNode {
  const { listing, setUp, change, people, requester } = props;
  const { game } = setUp;
  const pace = listing.isEndless ? "daily" : setUp.pace;
  const [problem, setProblem] = useState<string | null>(null);
  const { min, max } = listing.players;
  const chosen = setUp.chosen[game] ?? {};
  const livePace =
    listing.paces?.live ??
    (setUp.hasTurnTimer ? { ...PACES.live, turnSeconds: TURN_TIMER_SECONDS } : "live");
  const means = listing.paces?.means ?? {
    live: text.liveMeans(),
    daily: text.dailyMeans(),
    relaxed: text.relaxedMeans(),
  };
  const roomForBots = listing.isEndless ? 0 : Math.max(0, max - people);
  const bots = Math.min(setUp.bots, roomForBots);
  const choices = {
    players: Math.min(max, Math.max(min, people + bots)),
    pace,
    chosen,
    choose(more: Chosen): void {
      setProblem(null);
      change({ chosen: { ...setUp.chosen, [game]: { ...chosen, ...more } } });
    },
  };

  function submit(event: Event & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    const badPeople = props.peopleProblem?.(bots);
    const found = badPeople ?? listing.problem?.(choices) ?? null;
    setProblem(found);
    if (found && !badPeople) showUnsettled(event.currentTarget);
    if (!found)
      props.deal({
        game,
        pace: pace === "live" ? livePace : pace,
        bots,
        options: listing.options(chosen),
      });
  }

  return (
    <form class="new-game stack" onSubmit={submit} onInput={() => setProblem(null)}>
      {props.children}
      {!listing.isEndless && (
        <Choice<PaceName>
          legend={text.pace()}
          value={pace}
          pick={(pace) => change({ pace })}
          answers={[
            ["live", text.live(), means.live],
            ["daily", text.daily(), means.daily],
            ["relaxed", text.relaxed(), means.relaxed],
          ]}
        />
      )}
      {pace === "live" && !listing.paces && (
        <Tick checked={setUp.hasTurnTimer} set={(hasTurnTimer) => change({ hasTurnTimer })}>
          {text.turnTimer({ minutes: TURN_TIMER_SECONDS / 60 })}
        </Tick>
      )}
      <listing.Choices {...choices} />
      {roomForBots > 0 && (
        <label class="how-many">
          <b>{text.bots()}</b>
          <select
            class="field"
            value={bots}
            onChange={(event) => change({ bots: Number(event.currentTarget.value) })}
          >
            {range(roomForBots + 1).map((number) => (
              <option key={number}>{number}</option>
            ))}
          </select>
        </label>
      )}
      <ErrorNote text={problem ?? requester.error} />
      <button type="submit" class="button" aria-busy={requester.isBusy}>
        {requester.isBusy ? text.dealing() : props.action}
      </button>
    </form>
  );
}

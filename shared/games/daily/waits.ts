import { at } from "../../base/lists.ts";
import { canWin } from "../../base/seats.ts";
import { say } from "../../text/message.ts";
import type { GameView, Scene, Wait } from "../contract.ts";
import { questionAbout } from "../entries/entries.ts";
import { galleriesOf } from "../entries/galleries.ts";
import { daysGoneBy, isVotingDay } from "./duties.ts";
import type { Event } from "./events.ts";
import { dayOfWeek } from "./numbers.ts";
import { type State, seatsOf } from "./state.ts";
import { TWISTS } from "./twists.ts";
import type { Daily } from "./view.ts";

const DAYS_TO_HEAR_WEEKLY = 3;
const DAYS_TO_HEAR_NOTHING = 28;

/** The first day after a week has been judged. */
function isPosterDay(step: number, poster: unknown): boolean {
  return !!poster && dayOfWeek(step) === 2;
}

/** One notice a day for those who are playing, and one a week for those who have drifted off. */
export function waits(state: State): Wait[] {
  const { rows, question, entries, poster, step } = state;
  const why = questionAbout(at(rows, question.row), question.end);
  const news =
    poster && isPosterDay(step, poster) && say("daily.posterIsUp", { week: poster.week });
  const job = { label: say("daily.job"), screen: "turn" };
  return seatsOf(state).flatMap((seat): Wait[] => {
    if (!canWin(state.roles[seat]) || at(state.players, seat).choice) return [];
    const goneBy = daysGoneBy(state, seat);
    if (goneBy < DAYS_TO_HEAR_WEEKLY) {
      const mayGuess = entries.some((entry) => entry.seat !== seat && entry.among.length > 0);
      const first = isVotingDay(state) ? "vote" : mayGuess ? "guess" : "nothing";
      const ask = say("daily.ask", { first, twist: at(TWISTS, at(state.twists, -1)) });
      const subject = news ? say("daily.newsAndQuestion", { news, question: why }) : why;
      return [{ seat, key: `day:${state.days}`, why: subject, subject, ask, job, blocks: true }];
    }
    if (goneBy >= DAYS_TO_HEAR_NOTHING || !news) return [];
    const ask = say("daily.comeBack", { question: why });
    return [
      {
        seat,
        key: `week:${poster.week}`,
        why: news,
        subject: news,
        ask,
        job,
        blocks: false,
        urgent: true,
      },
    ];
  });
}

/** The winning joke, and the cards to vote on. One that is being guessed at is in no view of the group's. */
export function scene({
  table: { entries, results, step, poster },
}: GameView<Daily>): Scene<Event> {
  const latest = results?.step === step - 1 ? results.entries : [];
  const [ballot, winner] = galleriesOf(
    entries,
    latest.filter(({ joins }) => joins),
  );
  const best = isPosterDay(step, poster) && poster?.best;
  const ofTheWeek = best ? [{ pair: best.joke.cards, said: best.joke.claim, seat: best.seat }] : [];
  return {
    cards: [],
    remarks: [],
    galleries: [
      { title: say("daily.bestOfTheWeek"), plays: ofTheWeek },
      { title: say("daily.yesterdaysWinner"), plays: winner.plays },
      ballot,
    ],
    table: [],
    repeats: ({ type }) => type !== "week",
  };
}

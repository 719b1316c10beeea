import { at } from "../../base/lists.ts";
import { jokeOf } from "../../nouns/joke.ts";
import { picturesOf } from "../../nouns/pictures.ts";
import { weekOf } from "./numbers.ts";
import { seatsOf, type Update } from "./state.ts";

/** Makes the poster, once the week's last question has been judged. */
export function closeWeek({ state, events }: Update): void {
  const { players, best, streak } = state;
  const week = weekOf(state.step - 1);
  const scores = seatsOf(state)
    .filter((seat) => at(players, seat).weeks.includes(week))
    .map((seat) => ({ seat, score: at(players, seat).score }))
    .sort((a, b) => b.score - a.score);
  const isTeam = scores.length === 2;
  const team = { ...state.team, best: Math.max(state.team.best, isTeam ? state.team.right : 0) };
  const most = Math.max(1, scores[0]?.score ?? 0);
  const rows = state.lastRows.filter((row) => row.length > 1);
  state.poster = {
    week,
    champions: isTeam ? [] : scores.filter(({ score }) => score === most).map(({ seat }) => seat),
    team: isTeam ? team : null,
    scores,
    rows,
    pictures: picturesOf(rows.flat().map(({ card }) => card)),
    best: best && { seat: best.seat, joke: jokeOf(best.judged, best.card, best.claim) },
    streak,
  };
  events.push({ type: "week", ...state.poster });
  Object.assign(state, { best: null, team: { right: 0, guesses: 0, best: team.best } });
  for (const player of players) player.score = 0;
}

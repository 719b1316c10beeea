import text from "#text/page/mean-ending";
import type { LogEntry } from "../../../shared/api/answers.ts";
import { MEAN } from "../../../shared/games/mean/cards.ts";
import { type Award, award, best, standout } from "../../game-page/result/awards.ts";
import type { MeanEvent } from "./types.ts";

/** Fewer cards than this are no story. */
const WORTH_TELLING = 4;

export function awardsIn(log: LogEntry[]): Award[] {
  const events = log.filter(({ source }) => source === "game") as MeanEvent[];
  const meanest = standout(
    events.flatMap((event) =>
      event.type === "play" && event.card === MEAN ? Array(event.count).fill(event.seat) : [],
    ),
  );
  const swaps = best(
    events.filter((event) => event.type === "swap"),
    ({ gave, got }) => (gave - got >= WORTH_TELLING ? gave - got : 0),
  );
  const hauls = best(
    events.filter((event) => event.type === "pickUp" || event.type === "take"),
    ({ cards }) => (cards >= WORTH_TELLING ? cards : 0),
  );
  return [
    ...award("😈", text.meanest(), meanest, text.meanCards),
    ...award("🔀", text.bestSwap(), swaps, text.swapped),
    ...award("🙈", text.worstLuck(), hauls, text.tookCards),
  ];
}

import type { Game } from "./contract.ts";
import { daily } from "./daily/index.ts";
import { mean } from "./mean/index.ts";
import { party } from "./party/index.ts";
import { pickle } from "./pickle/index.ts";
import type { GameName } from "./titles.ts";

export const GAMES: Record<GameName, Game> = { pickle, mean, party, daily };

import type { Game } from "./game.ts";
import { mean } from "./mean/index.ts";
import { pickle } from "./pickle/index.ts";

const games = { pickle, mean };

export type GameName = keyof typeof games;

export const GAMES: Record<GameName, Game> = games;

import type { Game } from "./game.ts";
import { pickle } from "./pickle/index.ts";

const games = { pickle };

export type GameName = keyof typeof games;

export const GAMES: Record<GameName, Game> = games;

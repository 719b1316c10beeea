import type { GameName } from "../../shared/games/titles.ts";
import type { GameCode } from "../game-page/contract.ts";

/** Each part of each game is loaded only when it is needed. */
export const GAMES: Record<GameName, GameCode> = {
  pickle: {
    screens: () => import("./pickle/screens.tsx"),
    rules: () => import("./pickle/rules.tsx"),
    intro: () => import("./pickle/intro.tsx"),
    scenes: () => import("./pickle/scenes.tsx"),
  },
  party: {
    screens: () => import("./party/screens.tsx"),
    rules: () => import("./party/rules.tsx"),
    intro: () => import("./party/intro.tsx"),
    scenes: () => import("./party/scenes.tsx"),
  },
  daily: {
    screens: () => import("./daily/screens.tsx"),
    rules: () => import("./daily/rules.tsx"),
    intro: () => import("./daily/intro.tsx"),
    scenes: () => import("./daily/scenes.tsx"),
    album: () => import("./daily/album.tsx"),
    reminder: () => import("./daily/reminder.tsx"),
  },
  mean: {
    screens: () => import("./mean/screens.tsx"),
    rules: () => import("./mean/rules.tsx"),
    intro: () => import("./mean/intro.tsx"),
    scenes: () => import("./mean/scenes.tsx"),
  },
};

import type { GameTable } from "./table/game-table.ts";

export type Env = {
  TABLES: DurableObjectNamespace<GameTable>;
  /** Absent on a plan without rate limiting. */
  NEW_GAMES?: RateLimit;
  /** "off" lifts both rate limits. */
  RATE_LIMITS?: string;
};

export type Pace = { turnSeconds: number | null; voteSeconds: number; graceSeconds: number };

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A pace may have fractions of a second, but every time is a whole number of milliseconds. */
export function millis(seconds: number): number {
  return Math.round(seconds * SECOND);
}

export const PACES = {
  live: { turnSeconds: null, voteSeconds: 90, graceSeconds: 10 },
  daily: { turnSeconds: 48 * 3600, voteSeconds: 24 * 3600, graceSeconds: 3600 },
  relaxed: { turnSeconds: 7 * 24 * 3600, voteSeconds: 3 * 24 * 3600, graceSeconds: 6 * 3600 },
} as const satisfies Record<string, Pace>;

export type PaceName = keyof typeof PACES;

import type { GameName } from "../../shared/games/titles.ts";
import type { Load } from "../ui/lazy.tsx";
import type { Listing } from "./listing.ts";

/** Apart from list.ts, so that a link to a game doesn't carry what only its maker needs. */
export const LISTINGS: Record<GameName, Load<Listing>> = {
  pickle: () => import("./pickle/listing.tsx"),
  party: () => import("./party/listing.tsx"),
  daily: () => import("./daily/listing.tsx"),
  mean: () => import("./mean/listing.tsx"),
};

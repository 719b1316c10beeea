import type { GameScreens } from "../../game-page/contract.ts";
import { lazy } from "../../ui/lazy.tsx";

const Spotlight = lazy(() => import("./spotlight.tsx"));
const ShareJoke = lazy(() => import("./share-joke.tsx"));

export const laughedAt: Required<GameScreens>["laughedAt"] = (joke, laughers) => ({
  picture: <Spotlight key={joke.card} joke={joke} laughers={laughers} />,
  actions: <ShareJoke joke={joke} />,
});

import type { VNode } from "preact";
import text from "#text/page/home";
import type { Created } from "../../../shared/api/answers.ts";
import { PACES, type Pace } from "../../../shared/base/time.ts";
import type { GameName } from "../../../shared/games/titles.ts";
import { KEYS } from "../../client/keys.ts";
import { useRequest } from "../../client/request.ts";
import { goToSeat } from "../../client/seat.ts";
import { recall } from "../../client/storage.ts";
import { LISTINGS } from "../../games/listings.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { ownNameProblem } from "../names.ts";

/** Bots answer at once, and no clock hurries a newcomer. */
const UNHURRIED: Pace = { ...PACES.live, voteSeconds: PACES.relaxed.voteSeconds };

/** Deals a game against bots. */
export function TryIt({ game, look }: { game: GameName; look: "main" | "link" }): VNode {
  const { ask, error } = useRequest();
  async function deal(): Promise<void> {
    const { tryOut } = (await LISTINGS[game]()).default;
    const name = recall(KEYS.myName) ?? "";
    const players = [ownNameProblem(name) ? text.guest() : name];
    const created = await ask<Created>("/games", { game, players, pace: UNHURRIED, ...tryOut });
    goToSeat(created?.seats[0] ?? null);
  }
  return (
    <>
      <ErrorNote text={error} />
      <Button look={look} onClick={deal}>
        {text.tryIt()}
      </Button>
    </>
  );
}

import { useEffect, useState } from "preact/hooks";
import type { Created, View } from "../../../shared/api/answers.ts";
import { readLink } from "../../../shared/api/link.ts";
import type { GameName } from "../../../shared/games/titles.ts";
import { callGame } from "../../client/api.ts";
import { rememberedGames } from "../../client/games-here.ts";
import { KEYS, type SavedLinks } from "../../client/keys.ts";
import { recall, remember } from "../../client/storage.ts";
import { hasOpenSeat } from "../../game-page/people/people.ts";

const secretOf = (link: string): string => readLink(link)?.secret ?? "";

export function saveLinks({ id, seats, groupLink }: Created, game: GameName): void {
  remember(KEYS.links(id), {
    id,
    game,

    at: Date.now(),
    seats: seats.map(({ name, link }) => ({ name, secret: secretOf(link) })),
    groupSecret: secretOf(groupLink),
    openSeats: 0,
  });
}

export function savedLinks(): SavedLinks[] {
  return rememberedGames()
    .flatMap((id) => recall(KEYS.links(id)) ?? [])
    .sort((a, b) => b.at - a.at);
}

/** Where the links should point, and whether friends can join, once the site has been asked. */
export function useSiteAnswer(saved: SavedLinks): { site?: string; isOpen?: boolean } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    void callGame<View>({ id: saved.id, secret: saved.groupSecret }).then(({ body }) =>
      setAnswer({ site: body?.publicUrl ?? location.origin, isOpen: body && hasOpenSeat(body) }),
    );
  }, [saved.id]);
  return answer;
}

/** The secrets that their players have replaced since the game was saved, on other devices. */
export function useDeadSecrets(saved: SavedLinks): string[] {
  const [dead, setDead] = useState<string[]>([]);
  useEffect(() => {
    for (const { secret } of saved.seats) {
      void callGame({ id: saved.id, secret }, "/notices").then(({ error }) => {
        if (error?.code === "link_replaced") setDead((known) => [...known, secret]);
      });
    }
  }, [saved.id]);
  return dead;
}

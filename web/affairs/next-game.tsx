import type { VNode } from "preact";
import { linkTo } from "../../shared/link.ts";
import type { View } from "../../shared/protocol.ts";
import { callOn, rivalsOf } from "../table/screen.ts";
import { useMyGames } from "./my-games.ts";

export default function NextGame({ view }: { view: View }): VNode | null {
  const next = useMyGames(view.id).find((game) => callOn(game.view));
  if (!next) return null;
  return (
    <a class="button plain" href={linkTo(location.origin, next.link)}>
      Your game with {rivalsOf(next.view)} needs you →
    </a>
  );
}

import type { VNode } from "preact";
import type { View } from "../../shared/api/answers.ts";
import { linkTo } from "../../shared/api/link.ts";
import { useMyGames } from "./my-games.ts";
import { attentionLabel, rivalsOf } from "./screen.ts";

export default function NextGame({ view }: { view: View }): VNode | null {
  const next = useMyGames(view.id).find((game) => attentionLabel(game.view));
  if (!next) return null;
  return (
    <a class="button plain" href={linkTo(location.origin, next.link)}>
      Your game with {rivalsOf(next.view)} needs you →
    </a>
  );
}

import type { VNode } from "preact";
import text from "#text/page/home";
import { type GameName, TITLES } from "../../../shared/games/titles.ts";
import { COVERS } from "../../games/covers.ts";
import { Languages } from "../../ui/languages.tsx";
import { goTo, Page } from "../../ui/page.tsx";
import { FindMyGames, MyGames } from "./game-list.tsx";
import { USUAL_SET_UP, useSetUp } from "./set-up.ts";
import { TryIt } from "./try-it.tsx";
import "./home.css";

function Cover({ game, pick }: { game: GameName; pick(): void }): VNode {
  const { outer, inner, forWhom } = COVERS[game];
  return (
    <li>
      <button type="button" class="cover" onClick={pick}>
        <i aria-hidden="true">
          {outer}
          <i>{inner}</i>
        </i>
        <b translate={false}>{TITLES[game]}</b> <span class="small">{forWhom}</span>
      </button>
    </li>
  );
}

export function Home(): VNode {
  const [, change] = useSetUp();
  function pick(game: GameName): void {
    change({ game });
    goTo("/new");
  }
  return (
    <Page title="" kind="home">
      <div class="pitch stack tight">
        <MyGames />
        <h1>{text.headline()}</h1>
        <p>{text.promise()}</p>
        <ul class="stack tight">
          {(Object.keys(TITLES) as GameName[]).map((game) => (
            <Cover key={game} game={game} pick={() => pick(game)} />
          ))}
        </ul>
      </div>
      <div class="way-in stack tight">
        <TryIt game={USUAL_SET_UP.game} look="main" />
      </div>
      <div class="after stack">
        <Languages />
        <FindMyGames />
        <p class="small">
          {text.unofficial()} <a href="/privacy">{text.privacy()}</a>
        </p>
      </div>
    </Page>
  );
}

import type { VNode } from "preact";
import { type GameName, TITLES } from "../../shared/games/titles.ts";
import { GAMES } from "../games/list.ts";
import { NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { Page } from "../ui/page.tsx";
import Problem from "./problem.tsx";

export default function RulesPage({ game }: { game: string }): VNode | null {
  const name = (game || "pickle") as GameName;
  const load = Object.hasOwn(GAMES, name) ? GAMES[name].rules : undefined;
  const rulebook = useLoaded(load);
  if (!load) return <Problem code="no_such_route" />;
  if (!rulebook) return rulebook === null ? <NotLoaded /> : null;
  return (
    <Page title={`The rules of ${TITLES[name]}`}>
      <h1>How to play {TITLES[name]}</h1>
      <rulebook.Rules />
      <a class="button" href="/">
        Start a game
      </a>
    </Page>
  );
}

import type { VNode } from "preact";
import { GAMES } from "../games.ts";
import type { Sitting } from "../table/ask.ts";
import { roleOf, type Screen } from "../table/screen.ts";
import { Dialog } from "../ui/dialog.tsx";
import { lazy, NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { Chat } from "./chat.tsx";
import { Players } from "./players.tsx";
import { ThisGame } from "./this-game.tsx";
import "./menu.css";

const Alerts = lazy(() => import("../notices/alerts.tsx"));

const FOR_ALL = { game: "Game", chat: "Chat", rules: "Rules" };
const FOR_PLAYERS = {
  game: "Game",
  chat: "Chat",
  alerts: "Alerts",
  players: "Players",
  rules: "Rules",
};

export type Tab = keyof typeof FOR_PLAYERS;

type Props = Sitting & { screen: Screen; tab: Tab; setTab(tab: Tab | null): void };

export default function Menu({ screen, tab, setTab, ...sitting }: Props): VNode {
  const { view } = sitting;
  const rules = useLoaded(GAMES[view.game].rules);
  const isSeated = view.you !== null && roleOf(view) !== "gone";
  const close = (): void => setTab(null);
  return (
    <Dialog title={screen.title} onClose={close}>
      <Tabs<Tab> names={isSeated ? FOR_PLAYERS : FOR_ALL} current={tab} pick={setTab} />
      {rules === null && <NotLoaded />}
      {tab === "game" && (
        <ThisGame {...sitting} screen={screen} rules={rules} isSeated={isSeated} />
      )}
      {tab === "chat" && <Chat {...sitting} isSeated={isSeated} />}
      {tab === "alerts" && isSeated && <Alerts {...sitting} />}
      {tab === "players" && isSeated && <Players {...sitting} done={close} />}
      {tab === "rules" && rules && <rules.Rules />}
    </Dialog>
  );
}

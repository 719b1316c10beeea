import type { VNode } from "preact";
import { TITLES } from "../../../shared/games/titles.ts";
import type { GameSession } from "../../client/request.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { type Load, lazy, NotLoaded, useLoaded } from "../../ui/lazy.tsx";
import { Tabs } from "../../ui/tabs.tsx";
import { isSeated, type Rulebook, type Screen } from "../screen.ts";
import { Chat } from "./chat.tsx";
import { Players } from "./players.tsx";
import { ThisGame } from "./this-game.tsx";
import "./menu.css";

const Alerts = lazy(() => import("../alerts/alerts.tsx"));

const FOR_ALL = { game: "Game", chat: "Chat", rules: "Rules" };
const FOR_PLAYERS = {
  game: "Game",
  chat: "Chat",
  alerts: "Alerts",
  players: "Players",
  rules: "Rules",
};

export type Tab = keyof typeof FOR_PLAYERS;

type Props = GameSession & {
  screen: Screen;
  loadRules: Load<Rulebook>;
  tab: Tab;
  setTab(tab: Tab | null): void;
};

export default function Menu({ screen, loadRules, tab, setTab, ...session }: Props): VNode {
  const { view } = session;
  const rules = useLoaded(loadRules);

  const close = (): void => setTab(null);
  return (
    <Dialog title={TITLES[view.game]} onClose={close}>
      <Tabs<Tab> names={isSeated(view) ? FOR_PLAYERS : FOR_ALL} current={tab} pick={setTab} />
      {rules === null && <NotLoaded />}
      {tab === "game" && <ThisGame {...session} screen={screen} rules={rules} />}
      {tab === "chat" && <Chat {...session} />}
      {tab === "alerts" && isSeated(view) && <Alerts {...session} />}
      {tab === "players" && isSeated(view) && <Players {...session} done={close} />}
      {tab === "rules" && rules && <rules.Rules />}
    </Dialog>
  );
}

import type { VNode } from "preact";
import { type Link, linkTo } from "../../shared/link.ts";
import { SECOND } from "../../shared/pace.ts";
import type { View } from "../../shared/protocol.ts";
import { gameKey, recall } from "../device.ts";
import { GAMES } from "../games.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { NotLoaded, useLoaded } from "../ui/lazy.tsx";
import { SendOff } from "../ui/send-off.tsx";
import { span } from "../ui/time.ts";
import { Log } from "./log.tsx";
import type { Screen } from "./screen.ts";
import { groupMessage } from "./tell-the-group.tsx";
import "../ui/tabs.css";
import "./menu.css";

const TABS = { game: "This game", log: "Log", rules: "Rules" };

export type Tab = keyof typeof TABS;

type Props = { link: Link; view: View; screen: Screen; tab: Tab; setTab(tab: Tab | null): void };

export default function Menu({ link, view, screen, tab, setTab }: Props): VNode {
  const rules = useLoaded(GAMES[view.game].rules);
  return (
    <Dialog title={screen.title} onClose={() => setTab(null)}>
      <div class="tabs">
        {(Object.keys(TABS) as Tab[]).map((name) => (
          <Button key={name} look="plain" aria-current={name === tab} onClick={() => setTab(name)}>
            {TABS[name]}
          </Button>
        ))}
      </div>
      {rules === null && <NotLoaded />}
      {tab === "log" && <Log link={link} view={view} />}
      {tab === "rules" && rules && <rules.Rules />}
      {tab === "game" && (
        <>
          <h3>How this game is played</h3>
          <ul class="facts">
            <li>{screen.goal(view)}.</li>
            <li>
              {view.pace.turnSeconds
                ? `A turn may take up to ${span(view.pace.turnSeconds * SECOND)}.`
                : "Turns have no time limit."}
            </li>
            {rules?.inForce(view).map((line) => (
              <li key={line}>{line}</li>
            ))}
          </ul>
          <Links link={link} view={view} screen={screen} />
        </>
      )}
    </Dialog>
  );
}

function Links({ link, view, screen }: Pick<Props, "link" | "view" | "screen">): VNode {
  return (
    <>
      <h3>Links</h3>
      <SendOff text={groupMessage(view, [`Our game of ${screen.title}`])}>
        Share the group link
      </SendOff>
      {view.you !== null && (
        <>
          <SendOff look="plain" copyOnly text={linkTo(location.origin, link)}>
            Copy my own link
          </SendOff>
          <p class="small">
            The group link shows no hands. Your own link shows yours and plays for you, so use it
            only to move to another device.
          </p>
        </>
      )}
      {!!recall(gameKey(view.id, "made")) && (
        <a class="button plain" href={`/share/${view.id}`}>
          Everyone’s links
        </a>
      )}
    </>
  );
}

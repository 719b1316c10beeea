import type { ComponentChildren, VNode } from "preact";
import { range } from "../../shared/base/lists.ts";
import { type GameSession, useRequest } from "../client/request.ts";
import { Button } from "../ui/button.tsx";
import { ErrorNote } from "../ui/error-note.tsx";
import { ShareButton } from "../ui/share-button.tsx";
import { groupMessage } from "./tell-the-group.tsx";
import "./panels.css";

type Props = GameSession & { title: string; children: ComponentChildren };

export default function Lobby({ title, children, ...session }: Props): VNode {
  const { view } = session;
  const { ask, fault } = useRequest(session);
  return (
    <>
      <div class="stage">
        <ol class="chairs" aria-label="Seats">
          {view.seats.map(({ name }, seat) => (
            <li key={name} class="card">
              <span>
                <bdi>{name}</bdi>
                {seat === view.you && " (you)"}
              </span>
            </li>
          ))}
          {range(view.openSeats).map((seat) => (
            <li key={seat} class="card empty">
              Open seat
            </li>
          ))}
          {range(view.bots).map((bot) => (
            <li key={`bot${bot}`} class="card">
              🤖 Bot
            </li>
          ))}
        </ol>
        <a class="button plain" href={`/rules/${view.game}`} target="_blank" rel="noopener">
          How to play {title}
        </a>
      </div>
      <div class="dock">
        {children}
        <ErrorNote text={fault} />
        {view.you !== null && (
          <>
            <ShareButton text={groupMessage(view, [`Come and play ${title}. Tap to take a seat:`])}>
              Invite the group
            </ShareButton>
            <Button
              look="plain"
              off={view.seats.length + view.bots < 2}
              onClick={() => ask("/start")}
            >
              Start with who’s here
            </Button>
          </>
        )}
      </div>
    </>
  );
}

import type { ComponentChildren, VNode } from "preact";
import { range } from "../../shared/list.ts";
import { type Sitting, useAsk } from "../table/ask.ts";
import { groupMessage } from "../table/tell-the-group.tsx";
import { Button } from "../ui/button.tsx";
import { Fault } from "../ui/fault.tsx";
import { SendOff } from "../ui/send-off.tsx";
import "./affairs.css";

type Props = Sitting & { title: string; children: ComponentChildren };

export default function Lobby({ title, children, ...sitting }: Props): VNode {
  const { view } = sitting;
  const { ask, fault } = useAsk(sitting);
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
        <Fault text={fault} />
        {view.you !== null && (
          <>
            <SendOff text={groupMessage(view, [`Come and play ${title}. Tap to take a seat:`])}>
              Invite the group
            </SendOff>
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

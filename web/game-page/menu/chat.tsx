import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type LogEntry,
  REACTIONS,
  type Reaction,
  type Chat as Said,
} from "../../../shared/api/answers.ts";
import { randomId } from "../../client/api.ts";
import { KEYS } from "../../client/keys.ts";
import { useLog } from "../../client/log.ts";
import { type GameSession, useRequest } from "../../client/request.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import { ErrorNote } from "../../ui/error-note.tsx";
import { OneField } from "../../ui/one-field.tsx";
import { moment } from "../../ui/time.ts";
import { isSeated } from "../screen.ts";

const isChat = (event: LogEntry): event is LogEntry<Said> =>
  event.source === "table" && event.type === "chat";
const isReaction = (event: LogEntry): event is LogEntry<Reaction> =>
  event.source === "table" && event.type === "react";

type ReactionsProps = { all: Reaction[]; react?(emoji: string): void };

function Reactions({ all, react }: ReactionsProps): VNode {
  const [picking, setPicking] = useState(false);
  // A player's later reaction replaces their earlier one.
  const latest = [...new Map(all.map((reaction) => [reaction.seat, reaction])).values()];
  return (
    <div class="reactions">
      {latest.map(({ seat, emoji, name }) => (
        <span key={seat} class="small">
          {emoji} <bdi>{name}</bdi>
        </span>
      ))}
      {react && (
        <button
          type="button"
          class="link"
          aria-expanded={picking}
          onClick={() => setPicking(!picking)}
        >
          React
        </button>
      )}
      {picking &&
        REACTIONS.map((emoji) => (
          <button
            key={emoji}
            type="button"
            class="icon"
            onClick={() => {
              react?.(emoji);
              setPicking(false);
            }}
          >
            {emoji}
          </button>
        ))}
    </div>
  );
}

/** The whole log, newest first, with the table's talk in it. */
export function Chat(session: GameSession): VNode {
  const { link, view } = session;
  const { events, failed } = useLog(link, view);
  const { ask, fault } = useRequest(session);
  // The id goes with the text, so that sending it again after a lost answer says it once.
  const [draft, setDraft] = useRemembered(KEYS.chat(view));
  const readKey = KEYS.chatRead(view);
  const [readBefore] = useState(() => recall(readKey) ?? 0);
  useEffect(() => remember(readKey, view.chatCount), [view.chatCount]);

  const unread = new Set(events.filter(isChat).slice(readBefore));
  const reactions = events.filter(isReaction);
  const say = async (): Promise<void> => {
    if (draft && (await ask("/chat", draft))) setDraft(null);
  };
  return (
    <>
      {isSeated(view) && (
        <OneField
          label="Say something"
          action="Send"
          text={draft?.text ?? ""}
          setText={(text) => setDraft({ text, id: randomId() })}
          submit={say}
        />
      )}
      <ErrorNote text={fault || (failed && "The log didn’t load. Check your connection.")} />
      <ol class="log" aria-label="Everything so far, newest first">
        {events
          .filter((event) => !isReaction(event))
          .reverse()
          .map((event) => (
            <li key={event.n} class={isChat(event) ? "said" : ""}>
              {isChat(event) ? (
                <>
                  <b dir="auto">{event.name}</b>{" "}
                  {unread.has(event) && event.seat !== view.you && <mark>new</mark>}
                  <p dir="auto">{event.said}</p>
                </>
              ) : (
                <p>{event.text}</p>
              )}
              <time class="small" dateTime={new Date(event.at).toISOString()}>
                {moment(event.at, view.now)}
              </time>
              {event.takesReactions && (
                <Reactions
                  all={reactions.filter(({ to }) => to === event.n)}
                  react={
                    isSeated(view) ? (emoji) => ask("/react", { n: event.n, emoji }) : undefined
                  }
                />
              )}
            </li>
          ))}
      </ol>
    </>
  );
}

import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import text from "#text/page/chat";
import {
  type LogEntry,
  REACTIONS,
  type Reaction,
  type Chat as Said,
} from "../../../shared/api/answers.ts";
import { callGame, randomId } from "../../client/api.ts";
import { type ChatMessage, KEYS } from "../../client/keys.ts";
import { recall, remember, useRemembered } from "../../client/storage.ts";
import { Button, ErrorNote } from "../../ui/controls.tsx";
import { OneField, tooLong } from "../../ui/text-fields.tsx";
import { moment } from "../../ui/time.ts";
import { useLog } from "../log.ts";
import { isSeated } from "../people/people.ts";
import { useGameRequest, useSession } from "../session.ts";
import { readUpTo } from "./chat-button.tsx";
import "./chat.css";

const isChat = (event: LogEntry): event is LogEntry<Said> =>
  event.source === "table" && event.type === "chat";
const isReaction = (event: LogEntry): event is LogEntry<Reaction> =>
  event.source === "table" && event.type === "react";

function Reactions({ all, react }: { all: Reaction[]; react?(emoji: string): void }): VNode {
  const [picking, setPicking] = useState(false);
  // A player's later reaction replaces their earlier one.
  const latest = [...new Map(all.map((reaction) => [reaction.seat, reaction])).values()];
  function pick(emoji: string): void {
    react?.(emoji);
    setPicking(false);
  }
  return (
    <div class="reactions">
      {latest.map(({ seat, emoji, name }) => (
        <span key={seat} class="small">
          {emoji} <bdi>{name}</bdi>
        </span>
      ))}
      {react && (
        <Button look="link" aria-expanded={picking} onClick={() => setPicking(!picking)}>
          {text.react()}
        </Button>
      )}
      {picking &&
        REACTIONS.map((emoji) => (
          <Button key={emoji} look="icon" onClick={() => pick(emoji)}>
            {emoji}
          </Button>
        ))}
    </div>
  );
}

function Composer(): VNode {
  const { view } = useSession();
  const { act, error } = useGameRequest();
  // The id goes with the text, so that sending it again after a lost answer says it once.
  const key = KEYS.chat(view);
  const [draft, setDraft] = useRemembered(key);
  const lengthProblem = tooLong(draft?.text ?? "");

  // A message leaves the box at once, so that the next can be begun, and is kept until it is answered.
  const [sending, setSending] = useRemembered(KEYS.chatSending(view));
  async function deliver(message: ChatMessage): Promise<void> {
    const wasSaid = await act("/chat", message);
    setSending(null);
    if (wasSaid) return;
    const next = recall(key);
    setDraft(next ? { text: `${message.text} ${next.text}`, id: randomId() } : message);
  }
  useLayoutEffect(() => void (sending && deliver(sending)), [sending?.id]);

  function say(): void {
    if (!draft || lengthProblem) return;
    setSending(draft);
    setDraft(null);
  }
  return (
    <>
      <OneField
        label={text.say()}
        action={text.send()}
        text={draft?.text ?? ""}
        setText={(typed) => setDraft({ text: typed, id: randomId() })}
        submit={say}
        isBusy={!!sending}
      />
      <ErrorNote text={lengthProblem ?? error} />
    </>
  );
}

/** The log, newest first, with the table's talk in it. */
export default function Chat(): VNode {
  const { link, view, isOwn } = useSession();
  const { events, error: logError, goBack } = useLog();
  const { act, error } = useGameRequest();
  const [readBefore] = useState(() => readUpTo(view));
  // Only what has loaded counts as read. It is noted at once, since the chat may close within a frame.
  const lastShown = events.findLast(isChat)?.n ?? 0;
  useLayoutEffect(() => {
    if (!document.hidden && lastShown > readUpTo(view))
      remember(KEYS.chatReadTo(view.id), lastShown);
  }, [lastShown, view]);
  const isNewsToSeat = isOwn && isSeated(view) && lastShown > (view.yours?.chatReadTo ?? 0);
  useLayoutEffect(() => {
    if (isNewsToSeat && !document.hidden) void callGame(link, "/seen", { chat: lastShown });
  }, [lastShown, document.hidden]);

  const reactions = events.filter(isReaction);
  const yourName = view.seats[view.you ?? -1]?.name;
  return (
    <div class="stack">
      {isSeated(view) && <Composer />}
      <ErrorNote text={error || (logError && (logError.message ?? text.notLoaded()))} />
      {view.logLength === 0 && <p class="small">{text.nothingYet()}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: beside the table it scrolls, so a keyboard must reach it. */}
      <ol class="log" tabIndex={0} aria-label={text.log()}>
        {events
          .filter((event) => !isReaction(event))
          .reverse()
          .map((event) => (
            <li key={event.n} class={isChat(event) ? "said" : ""}>
              {isChat(event) ? (
                <>
                  <b dir="auto" translate={false}>
                    {event.name}
                  </b>{" "}
                  {event.n > readBefore && event.name !== yourName && <mark>{text.unread()}</mark>}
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
                    isSeated(view) ? (emoji) => act("/react", { n: event.n, emoji }) : undefined
                  }
                />
              )}
            </li>
          ))}
      </ol>
      {goBack && (
        <Button look="link" onClick={goBack}>
          {text.earlier()}
        </Button>
      )}
    </div>
  );
}

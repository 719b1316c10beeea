import type { VNode } from "preact";
import text from "#text/page/game";
import type { View } from "../../../shared/api/answers.ts";
import { KEYS } from "../../client/keys.ts";
import { recall, useRemembered } from "../../client/storage.ts";
import { useSession } from "../session.ts";

/** The number of the last message that counts as read. Whoever writes has read what came before. */
export function readUpTo(view: View): number {
  const own = view.talk.filter(({ name }) => name === view.seats[view.you ?? -1]?.name);
  return Math.max(
    recall(KEYS.chatReadTo(view.id)) ?? 0,
    view.yours?.chatReadTo ?? 0,
    own.at(-1)?.n ?? 0,
  );
}

export function unreadIn(view: View): number {
  const readTo = readUpTo(view);
  return view.talk.filter(({ n }) => n > readTo).length;
}

export function ChatButton(): VNode {
  const { view, open } = useSession();
  useRemembered(KEYS.chatReadTo(view.id));
  const unread = unreadIn(view);
  return (
    <button
      type="button"
      class="icon chat-button"
      aria-label={text.chat({ unread })}
      onClick={() => open("chat")}
    >
      <span aria-hidden="true" data-unread={unread > 9 ? "9+" : unread || undefined}>
        💬
      </span>
    </button>
  );
}

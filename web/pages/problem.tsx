import type { VNode } from "preact";
import { linkTo } from "../../shared/link.ts";
import { gameKey, recall } from "../device.ts";
import { Page } from "../ui/page.tsx";
import { PasteLink } from "./paste-link.tsx";

const ASK_AGAIN =
  "Copy the whole link from the message you were sent, or ask whoever made the game to send it again.";

const PROBLEMS: Record<string, [title: string, advice: string]> = {
  cut_short: ["This link was cut short", `Its end is missing. ${ASK_AGAIN}`],
  wrong_secret: ["This link doesn’t open the game", `Part of it has changed. ${ASK_AGAIN}`],
  no_such_game: [
    "There’s no such game",
    `A game is deleted after 180 days without a move. If yours is newer than that, the link is damaged. ${ASK_AGAIN}`,
  ],
  link_replaced: [
    "This link no longer works",
    "It was replaced or withdrawn. If you replaced it, use the new one. If not, ask the other players: they can issue you a new link from their menu.",
  ],
  made_elsewhere: [
    "These links are on another device",
    "Only the browser that made a game keeps everyone’s links. Open this page there, or use your own link.",
  ],
};

export default function Problem({ code, id = "" }: { code: string; id?: string }): VNode {
  const [title, advice] = PROBLEMS[code] ?? ["There’s no such page", ASK_AGAIN];
  const secret = recall<string>(gameKey(id, "seat"));
  const own = secret && linkTo(location.origin, { id, secret });
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>{advice}</p>
      {own && own !== location.href && (
        <a class="button" href={own}>
          Go to my hand in this game
        </a>
      )}
      <PasteLink />
      <a class="button plain" href="/">
        Start a new game
      </a>
    </Page>
  );
}

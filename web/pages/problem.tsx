import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { linkTo } from "../../shared/api/link.ts";
import { KEYS } from "../client/keys.ts";
import { useRequest } from "../client/request.ts";
import { replaceLink } from "../client/seat.ts";
import { recall } from "../client/storage.ts";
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
    "It was replaced, its seat was given up, or the players turned down its request to judge. If you still have a seat, use your new link, or ask the others to issue one from their menu. The group link still shows the game.",
  ],
  made_elsewhere: [
    "These links are on another device",
    "Only the browser that made a game keeps everyone’s links. Open this page there, or use your own link.",
  ],
};

type Props = { code: string; id?: string; secret?: string };

export default function Problem({ code, id = "", secret: tried = "" }: Props): VNode {
  const link = { id, secret: tried };
  const { ask } = useRequest({ link });
  useEffect(() => {
    if (code === "link_replaced" && recall(KEYS.replacing(link))) void replaceLink(link, ask);
  }, []);
  const [title, advice] = PROBLEMS[code] ?? ["There’s no such page", ASK_AGAIN];
  const secret = recall(KEYS.seat(id));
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

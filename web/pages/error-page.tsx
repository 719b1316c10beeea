import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import text from "#text/page/error";
import { linkTo } from "../../shared/api/link.ts";
import { KEYS } from "../client/keys.ts";
import { useRequest } from "../client/request.ts";
import { replaceLink } from "../client/seat.ts";
import { recall } from "../client/storage.ts";
import { Page } from "../ui/page.tsx";
import { PasteLink } from "./paste-link.tsx";

function explanationOf(code: string | undefined, message: string): [title: string, advice: string] {
  const askAgain = text.askAgain();
  switch (code) {
    case "cut_short":
      return [text.cutShort(), text.cutShortWhy({ askAgain })];
    case "wrong_secret":
      return [text.wrong(), text.wrongWhy({ askAgain })];
    case "no_such_game":
      return [text.noGame(), text.noGameWhy({ askAgain })];
    case "link_replaced":
      return [text.replaced(), `${message} ${text.replacedWhy()}`];
    case "made_elsewhere":
      return [text.elsewhere(), text.elsewhereWhy()];
    case "no_such_route":
      return [text.noPage(), askAgain];
    default:
      return [text.cannotOpen(), message];
  }
}

type Props = { code?: string; message?: string; id?: string; secret?: string };

export default function ErrorPage({
  code,
  message = "",
  id = "",
  secret = "",
}: Props): VNode | null {
  const link = { id, secret };
  const { ask } = useRequest(link);
  useEffect(() => {
    if (code === "link_replaced" && recall(KEYS.replacing(link))) void replaceLink(link, ask);
  }, []);
  // Cloudflare answers a browser with the page even here, so the route's redirect never comes.
  if (location.pathname === "/api/email/unsubscribe") {
    location.replace(`/unsubscribe#${new URLSearchParams(location.search).get("token") ?? ""}`);
    return null;
  }
  const [title, advice] = explanationOf(code, message);
  const ownSecret = recall(KEYS.seat(id));
  const own = ownSecret && linkTo(location.origin, { id, secret: ownSecret });
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p>{advice}</p>
      {own && own !== location.href && (
        <a class="button" href={own}>
          {text.myHand()}
        </a>
      )}
      <PasteLink />
      <a class="button plain" href="/">
        {text.newGame()}
      </a>
    </Page>
  );
}

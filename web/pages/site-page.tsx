import type { VNode } from "preact";
import { lazy } from "../ui/lazy.tsx";
import { GameIntro } from "./home/game-intro.tsx";
import { Home } from "./home/home.tsx";

const NewGame = lazy(() => import("./home/new-game.tsx"));
const NextGame = lazy(() => import("./home/next-game.tsx"));
const Share = lazy(() => import("./share/share.tsx"));
const AllSeats = lazy(() => import("./share/all-seats.tsx"));
const Rules = lazy(() => import("./rules.tsx"));
const MailLink = lazy(() => import("./mail-links.tsx"));
const Privacy = lazy(() => import("./privacy.tsx"));
const ErrorPage = lazy(() => import("./error-page.tsx"));

/** Every page but a game's own. They load apart, so that a link to a game waits for none of them. */
export default function SitePage({ path }: { path: string }): VNode {
  const [, page, id = ""] = path.split("/");
  switch (page) {
    case "":
      return <Home />;
    case "new":
      return id ? <NewGame way={id === "links" ? "links" : "invite"} /> : <GameIntro />;
    case "next":
      return <NextGame id={id} />;
    case "share":
      return <Share id={id} />;
    case "all":
      return <AllSeats id={id} />;
    case "rules":
      return <Rules game={id} />;
    case "confirm":
    case "unsubscribe":
      return <MailLink page={page} />;
    case "privacy":
      return <Privacy />;
    default:
      return <ErrorPage code="no_such_route" />;
  }
}

import { render, type VNode } from "preact";
import { grammar, language } from "#grammar";
import { BIG_SCREEN, linkTo, readLink, screenOf } from "../shared/api/link.ts";
import { FORMAT, KEYS } from "./client/keys.ts";
import { recall, remember, rememberedKeys } from "./client/storage.ts";
import { LinkPage } from "./pages/link/link-page.tsx";
import { lazy, NotLoaded } from "./ui/lazy.tsx";
import "./client/new-release.ts";
import "./ui/translation.ts";
import "./ui/base.css";
import "./ui/controls.css";

const Home = lazy(() => import("./pages/home/home.tsx"));
const GameIntro = lazy(() => import("./pages/home/game-intro.tsx"));
const NewGame = lazy(() => import("./pages/home/new-game.tsx"));
const NextGame = lazy(() => import("./pages/home/next-game.tsx"));
const Share = lazy(() => import("./pages/share/share.tsx"));
const AllSeats = lazy(() => import("./pages/share/all-seats.tsx"));
const BigScreen = lazy(() => import("./pages/big-screen/big-screen.tsx"));
const Rules = lazy(() => import("./pages/rules.tsx"));
const MailLink = lazy(() => import("./pages/mail-links.tsx"));
const Privacy = lazy(() => import("./pages/privacy.tsx"));
const ErrorPage = lazy(() => import("./pages/error-page.tsx"));

function pageFor({ origin, pathname, href }: Location): VNode {
  const link = readLink(href);
  if (link && screenOf(href) === BIG_SCREEN)
    return <BigScreen key={link.id + link.secret} link={link} />;
  if (link) {
    // Mends a mangled link in the address bar, so that a bookmark of it works.
    if (link.secret) history.replaceState(null, "", linkTo(origin, link));
    // An app that was added after a mail's button starts with that button's screen every time.
    const landOn = navigator.standalone ? undefined : screenOf(href);
    return <LinkPage key={link.id + link.secret} link={link} landOn={landOn} />;
  }
  const [, page, id = ""] = pathname.split("/");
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

declare global {
  interface Navigator {
    /** Only Safari has it. True in an app on the Home Screen. */
    standalone?: boolean;
  }
}

// An app on an iPhone's Home Screen starts at the address that its page was loaded from.
const loadedWith = readLink(location.href)?.secret;

/** Safari reads that address only once, so a link that came without a page load needs one. */
function needsPageLoad(secret: string): boolean {
  return navigator.standalone === false && secret !== loadedWith;
}

const app = document.getElementById("app") as HTMLElement;

function show(): void {
  const link = readLink(location.href);
  if (link && needsPageLoad(link.secret)) location.reload();
  else render(pageFor(location), app);
}

// Another link to the same game differs only in its fragment, so the browser doesn't reload. This
// listens before anything is drawn, since the group link may lead on to a seat at once.
addEventListener("popstate", () => queueMicrotask(show));
Object.assign(document.documentElement, { lang: language, dir: grammar.direction });
// A browser that holds only hints has nothing to upgrade, and needn't wait for that code.
if (recall(KEYS.format) === FORMAT || rememberedKeys().every((key) => key.startsWith("hint:"))) {
  remember(KEYS.format, FORMAT);
  show();
} else {
  import("./upgrade-storage.ts")
    .then(({ upgradeStorage }) => upgradeStorage())
    .then(show, () => render(<NotLoaded />, app));
}

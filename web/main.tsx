import { render, type VNode } from "preact";
import { grammar, language } from "#grammar";
import { BIG_SCREEN, linkTo, readLink, screenOf } from "../shared/api/link.ts";
import { FORMAT, KEYS } from "./client/keys.ts";
import { reloadIfReplaced } from "./client/new-release.ts";
import { recall, remember, rememberedKeys } from "./client/storage.ts";
import { LinkPage } from "./pages/link/link-page.tsx";
import { lazy, NotLoaded } from "./ui/lazy.tsx";
import "./ui/translation.ts";
import "./ui/base.css";
import "./ui/controls.css";

const BigScreen = lazy(() => import("./pages/big-screen/big-screen.tsx"));
const SitePage = lazy(() => import("./pages/site-page.tsx"));

/** Long enough for the first screen to have come over a slow line. */
const KEEP_AFTER_MS = 1500;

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
  return <SitePage path={pathname} />;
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
// A deploy takes away the files that an open tab has yet to load.
addEventListener("vite:preloadError", reloadIfReplaced);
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

setTimeout(() => {
  if (navigator.serviceWorker)
    import("./client/offline/device.ts").then((device) => device.keepOnDevice()).catch(() => {});
}, KEEP_AFTER_MS);

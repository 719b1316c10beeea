// The build puts this script into index.html, so it runs before any other file has come.
// A browser that is too old runs it too, so it imports nothing.

/** Filled in by scripts/setup/build-page.ts. */
declare const RELEASE: {
  languages: Record<string, { folder: string; tooOld: string }>;
  /** The files of each game's screen, by the first letter of its ids. */
  screens: Record<string, string[]>;
};

const { languages, screens } = RELEASE;

function chooseLanguage(): string {
  const wanted = [new URLSearchParams(location.search).get("lang")];
  try {
    wanted.push(JSON.parse(localStorage.getItem("language") ?? "null"));
  } catch {
    // Storage is blocked.
  }
  const codes = wanted
    .concat(navigator.languages)
    .map((tag) => `${tag}`.toLowerCase().split("-")[0]);
  return codes.find((code) => Object.keys(languages).includes(`${code}`)) ?? "en";
}

const language = chooseLanguage();
const { folder, tooOld } = languages[language] as (typeof languages)[string];

function add(tag: "link" | "script", properties: object): void {
  document.head.append(Object.assign(document.createElement(tag), { crossOrigin: "" }, properties));
}

function preload(file: string): void {
  const kind = file.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
  add("link", Object.assign(kind, { href: folder + file }));
}

/** Fonts are slow to find, so that is done while there is only waiting to do. */
function findFonts(): void {
  const pen = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  for (const weight of [400, 800]) {
    pen.font = `${weight} 16px system-ui`;
    pen.measureText("a💬☰");
  }
}

if (window.HTMLDialogElement && Intl.Segmenter && "findLast" in []) {
  // The view is asked for first: on a repeat visit it is all that crosses the network.
  const [, id, secret] = /\/g\/(\w+)#(\w+)(\/\w+)?$/.exec(location.href) ?? [];
  if (id && secret) {
    const path = `/api/games/${id}${language === "en" ? "" : `?lang=${language}`}`;
    const response = fetch(path, { headers: { Authorization: `Bearer ${secret}` } });
    globalThis.earlyView = { id, secret, response: response.catch(() => null) };
    setTimeout(findFonts);
  }
  preload("index.js");
  // The script waits for its styles, or the page would be drawn twice.
  const run = (): void => add("script", { type: "module", src: `${folder}index.js` });
  add("link", { rel: "stylesheet", href: `${folder}index.css`, onload: run, onerror: run });
  screens[id?.charAt(0) ?? ""]?.forEach(preload);
} else {
  document.getElementById("app")?.append(tooOld);
}

// Chrome installs only an app that has a start_url.
if ("onbeforeinstallprompt" in window)
  document.querySelector("[rel=manifest]")?.setAttribute("href", "/installable.webmanifest");

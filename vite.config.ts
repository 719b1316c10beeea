import { join } from "node:path";
import { defineConfig } from "vite";
import { TITLES } from "./shared/games/titles.ts";
import { languageOf } from "./shared/text/languages.ts";

/** The oldest that the page says it works in. */
export const BROWSERS = ["safari15.4", "ios15.4", "chrome98", "firefox125"];

// The mode is a language. Each is bundled apart, so that a page holds only its own messages.
export default defineConfig(({ mode }) => {
  const compiled = join(import.meta.dirname, "shared/text/compiled", languageOf(mode));
  return {
    root: join(import.meta.dirname, "web"),
    resolve: {
      alias: [
        { find: "#grammar", replacement: join(compiled, "grammar.ts") },
        { find: /^#text\/(.+)/, replacement: join(compiled, "$1.js") },
      ],
    },
    build: {
      target: BROWSERS,
      modulePreload: {
        polyfill: false,
        // Each name adds to the first script, so it lists only what a newcomer would be waiting for.
        resolveDependencies: (file, files, { hostId }) =>
          hostId !== "index.js" || /^(site-page|way-in|lobby)\./.test(file) ? files : [],
      },
      rolldownOptions: {
        input: { index: join(import.meta.dirname, "web/main.tsx") },
        // It would warn whenever the machine is busy.
        checks: { bundlerTimings: false },
        output: {
          // No hashes: the folder names the release, and one index.html serves every language.
          entryFileNames: "[name].js",
          chunkFileNames: "[name].js",
          assetFileNames: "[name][extname]",
          // Few files, since small ones compress badly and a browser fetches only six at a time.
          codeSplitting: {
            groups: [
              { name: "app", tags: ["$initial"] },
              { name: "nouns", test: /nouns.(cards|draft|hand|joke|laughed-at|sentence)\./ },
              { name: "entries", test: /web.games.entries.(draft|own-play|step|vote-screen)\./ },
              ...Object.keys(TITLES).map((name) => ({
                name,
                test: RegExp(`${name}.screens\\.tsx$`),
              })),
            ],
          },
        },
      },
    },
  };
});

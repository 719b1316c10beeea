import { createHash } from "node:crypto";
import { defineConfig, type Plugin, type Rolldown } from "vite";
import { fingerprint, PAGE_SOURCES } from "./scripts/setup/fingerprint.ts";
import { readCatalogue } from "./scripts/setup/messages.ts";
import { type GameName, ID_LETTERS } from "./shared/games/titles.ts";

// A missing file is answered with the home page, under the headers of the path that was asked for.
// So each release has a folder, and only that is cached: another's files may return in a rollback.
const ASSETS = `assets/${fingerprint(PAGE_SOURCES).slice(0, 8)}`;

/** Writes the static files' headers, with a policy that allows the page's inline script by hash. */
function securityHeaders(): Plugin {
  return {
    name: "security-headers",
    enforce: "post",
    generateBundle(_, bundle) {
      const page = bundle["index.html"];
      const inline =
        page?.type === "asset" && /<script>(.*?)<\/script>/s.exec(`${page.source}`)?.[1];
      if (!inline) throw new Error("index.html has no inline script to allow");
      const policy = [
        "default-src 'none'",
        `script-src 'self' 'sha256-${createHash("sha256").update(inline).digest("base64")}'`,
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
      ];
      const source = `/*
  Content-Security-Policy: ${policy.join("; ")}
  Referrer-Policy: no-referrer
  X-Content-Type-Options: nosniff
/${ASSETS}/*
  Cache-Control: public, max-age=31536000, immutable
/g/*
  X-Robots-Tag: noindex
`;
      this.emitFile({ type: "asset", fileName: "_headers", source });
    },
  };
}

/** A browser turns CRLF into LF before it hashes the inline script, so the build must as well. */
function plainLineEnds(): Plugin {
  return {
    name: "plain-line-ends",
    transformIndexHtml: { order: "pre", handler: (page) => page.replace(/\r\n?/g, "\n") },
  };
}

/** Every link fetches the page before anything else, so its comments stay behind. */
function withoutComments(): Plugin {
  return {
    name: "without-comments",
    transformIndexHtml: (page) => page.replace(/^ *(\/\/ .*|<!--.*-->)\n|^ +/gm, ""),
  };
}

/** Has Chrome compile each script while it downloads. The hint must be a file's first line. */
function compileHint(): Plugin {
  return {
    name: "compile-hint",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk") file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}

/** Some chat apps show a link's picture only if its address is absolute. */
function absolutePreview(): Plugin {
  const path = "/preview.png";
  const { PUBLIC_URL } = process.env;
  return {
    name: "absolute-preview",
    transformIndexHtml: (page) =>
      PUBLIC_URL ? page.replace(path, new URL(path, PUBLIC_URL).href) : page,
  };
}

/** Tells the page's inline script which files each game's screen needs, by the first letter of its ids. */
function screenFiles(): Plugin {
  return {
    name: "screen-files",
    transformIndexHtml(page, { bundle = {} }) {
      const filesOf = (chunk?: Rolldown.OutputBundle[string]): string[] =>
        chunk?.type === "chunk" && !chunk.isEntry
          ? [
              ...[chunk.fileName, ...(chunk.viteMetadata?.importedCss ?? [])].map(
                (file) => `/${file}`,
              ),
              ...chunk.imports.flatMap((file) => filesOf(bundle[file])),
            ]
          : [];
      const screens = Object.values(bundle).flatMap((chunk) => {
        const letter = chunk.type === "chunk" && ID_LETTERS[chunk.name as GameName];
        return letter ? [[letter, [...new Set(filesOf(chunk))]]] : [];
      });
      return page.replace("{ /* screens */ }", JSON.stringify(Object.fromEntries(screens)));
    },
  };
}

/** Fills in what the page says before its script has run. */
function startingText(): Plugin {
  return {
    name: "starting-text",
    transformIndexHtml(page) {
      const text = readCatalogue("en")["page/start"] ?? {};
      return page.replace(/(?<!\$)\{(\w+)\}/g, (gap, name) => text[name] ?? gap);
    },
  };
}

export default defineConfig({
  root: "web",
  plugins: [
    plainLineEnds(),
    startingText(),
    absolutePreview(),
    screenFiles(),
    withoutComments(),
    compileHint(),
    securityHeaders(),
  ],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    // The oldest that the page says it works in.
    target: ["safari15.4", "ios15.4", "chrome98", "firefox125"],
    assetsDir: ASSETS,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Few files, since small ones compress badly and a browser fetches only six at a time.
    rolldownOptions: {
      output: {
        // The folder already names the release, and hashes would weigh on the list of files.
        entryFileNames: `${ASSETS}/[name].js`,
        chunkFileNames: `${ASSETS}/[name].js`,
        assetFileNames: `${ASSETS}/[name][extname]`,
        codeSplitting: {
          groups: [
            { name: "app", tags: ["$initial"] },
            { name: "formatters", test: /text.formatters/ },
            { name: "nouns", test: /nouns.(cards|hand|sentence)\./ },
            ...Object.keys(ID_LETTERS).map((name) => ({
              name,
              test: RegExp(`${name}.screen\\.tsx$`),
            })),
          ],
        },
      },
    },
  },
});

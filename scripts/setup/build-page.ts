// Builds dist/web, for the languages named as arguments. It is a program of its own, since Vite
// sets NODE_ENV, which the tests and the server would inherit.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, type InlineConfig, mergeConfig, type Rolldown } from "vite";
import { ROOT } from "../../bin/programs.js";
import { ID_LETTERS } from "../../shared/games/titles.ts";
import viteConfig, { BROWSERS } from "../../vite.config.ts";
import { languages, readCatalogue } from "./messages.ts";
import { releaseName } from "./release.ts";

const WEB = join(ROOT, "web");
const BUILT = join(ROOT, "dist/web");

// A missing file that is opened in a tab gets the home page, under the headers of its own path.
// So each release has a folder, and only that is cached: another's files may return in a rollback.
const ASSETS = `/assets/${releaseName()}`;

/** Larger files are libraries that no turn needs, such as the one that reads spreadsheets. */
const LARGEST_KEPT = 30_000;
const ICONS_KEPT = ["/icon.svg", "/icon-turn.svg", "/app.webmanifest", "/installable.webmanifest"];

const folderOf = (language: string): string => `${ASSETS}/${language}/`;

async function chunksOf(config: InlineConfig): Promise<Rolldown.OutputChunk[]> {
  const built = await build({ ...config, configFile: false, publicDir: false, logLevel: "warn" });
  return (built as Rolldown.RolldownOutput).output.filter((file) => file.type === "chunk");
}

async function bundleApp(language: string): Promise<Rolldown.OutputChunk[]> {
  const config = viteConfig({ command: "build", mode: language });
  const base = folderOf(language);
  const outDir = join(BUILT, base);
  const chunks = await chunksOf(
    mergeConfig(config, { base, build: { outDir, emptyOutDir: true } }),
  );
  // Chrome then compiles a script while it downloads. Vite would put its own code above a banner.
  for (const { fileName, code } of chunks)
    writeFileSync(join(outDir, fileName), `//# allFunctionsCalledOnLoad\n${code}`);
  writeFileSync(join(outDir, "files.json"), JSON.stringify(filesToKeep(base)));
  return chunks;
}

/** What a device keeps of one language's app. */
function filesToKeep(folder: string): string[] {
  const isWorthKeeping = (file: string): boolean =>
    file === "index.js" || statSync(join(BUILT, folder, file)).size < LARGEST_KEPT;
  const files = readdirSync(join(BUILT, folder)).filter(isWorthKeeping);
  return [...files.map((file) => folder + file), ...ICONS_KEPT];
}

/** Its address never changes, and its code names the release, so that a deploy replaces it. */
async function bundleServiceWorker(): Promise<string> {
  const input = join(WEB, "service-worker.ts");
  const [script] = await chunksOf({
    base: `${ASSETS}/`,
    build: {
      target: BROWSERS,
      write: false,
      rolldownOptions: { input, output: { format: "iife" } },
    },
  });
  return `${script?.code}`;
}

/** The files of each game's screen that the first bundle lacks, by the first letter of its ids. */
function screenFiles(chunks: Rolldown.OutputChunk[]): Record<string, string[]> {
  function filesOf(file: string): string[] {
    const chunk = chunks.find(({ fileName }) => fileName === file);
    if (!chunk) throw new Error(`The build has no ${file}`);
    if (chunk.isEntry) return [];
    return [file, ...(chunk.viteMetadata?.importedCss ?? []), ...chunk.imports.flatMap(filesOf)];
  }
  return Object.fromEntries(
    Object.entries(ID_LETTERS).map(([game, letter]) => [
      letter,
      [...new Set(filesOf(`${game}.js`))],
    ]),
  );
}

async function bundleStartScript(screens: Record<string, string[]>): Promise<string> {
  const inEach = languages().map((name) => [
    name,
    { folder: folderOf(name), tooOld: readCatalogue(name)["page/start"]?.tooOld },
  ]);
  const [script] = await chunksOf({
    define: { RELEASE: { languages: Object.fromEntries(inEach), screens } },
    build: {
      // An old browser has to be able to read the script that tells it so.
      target: "es2015",
      write: false,
      rolldownOptions: { input: join(WEB, "start.ts"), output: { format: "iife" } },
    },
  });
  return `${script?.code}`;
}

function indexPage(script: string): string {
  const inEach = languages().map((name) => readCatalogue(name)["page/start"]?.needsScript);
  const noScript = `<noscript><p>${inEach.join("</p><p>")}</p></noscript>`;
  const source = readFileSync(join(WEB, "index.html"), "utf8").replaceAll("\r\n", "\n");
  return source.replace(/<script.*<\/script>/, () => `<script>${script}</script>${noScript}`);
}

/** The static files' headers, with a policy that allows the one inline script by its hash. */
function headersFile(script: string): string {
  const policy = [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "style-src 'self'",
    "img-src 'self' blob:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return `/*
  Content-Security-Policy: ${policy.join("; ")}
  Referrer-Policy: no-referrer
  X-Content-Type-Options: nosniff
${ASSETS}/*
  Cache-Control: public, max-age=31536000, immutable
/g/*
  X-Robots-Tag: noindex
`;
}

rmSync(BUILT, { recursive: true, force: true });
cpSync(join(WEB, "public"), BUILT, { recursive: true });
// Every language's files have the same names.
const [chunks = []] = await Promise.all(process.argv.slice(2).map(bundleApp));
const script = await bundleStartScript(screenFiles(chunks));
writeFileSync(join(BUILT, "index.html"), indexPage(script));
writeFileSync(join(BUILT, "_headers"), headersFile(script));
writeFileSync(join(BUILT, "sw.js"), await bundleServiceWorker());

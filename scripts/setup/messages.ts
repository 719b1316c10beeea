// Compiles the ICU messages in shared/text/<language>/ into modules, with types from the English.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse, type Token } from "@messageformat/parser";
import { ROOT } from "../../bin/programs.js";
import { EXAMPLE } from "../../shared/nouns/example.ts";
import * as formatters from "../../shared/text/formatters.ts";
import { LANGUAGES } from "../../shared/text/languages.ts";
import { readNouns } from "./noun-lists.ts";

const TEXT = join(ROOT, "shared/text");
const COMPILED = join(TEXT, "compiled");

/** Messages by name, for each part. Parts that only the page uses are named `page/…`. */
export type Catalogue = Record<string, Record<string, string>>;

export function languages(): string[] {
  return Object.keys(LANGUAGES);
}

function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return entries.filter((file) => file.includes(".")).map((file) => file.replaceAll("\\", "/"));
}

export function readCatalogue(language: string): Catalogue {
  const files = filesIn(join(TEXT, language)).filter((file) => file.endsWith(".json"));
  return Object.fromEntries(
    files
      .sort()
      .map((file) => [
        file.slice(0, -".json".length),
        JSON.parse(readFileSync(join(TEXT, language, file), "utf8")),
      ]),
  );
}

/** The type that each gap in a message takes. */
export function gapsOf(message: string): Map<string, string> {
  const gaps = new Map<string, string>();
  function read(token: Token): void {
    if (!("arg" in token)) return;
    if ("cases" in token) {
      const isFlag = token.cases.some(({ key }) => key === "true");
      const choice = isFlag ? "boolean" : "string | number";
      gaps.set(token.arg, token.type === "select" ? choice : "number");
      for (const { tokens } of token.cases) tokens.forEach(read);
    } else if (!gaps.has(token.arg)) {
      gaps.set(token.arg, "key" in token && token.key === "number" ? "number" : "Gap");
    }
  }
  parse(message).forEach(read);
  return gaps;
}

function parametersOf(message: string): string {
  const gaps = [...gapsOf(message)].map(([name, type]) => `${name}: ${type}`);
  return gaps.length > 0 ? `values: { ${gaps.join("; ")} }` : "";
}

function exampleNouns(language: string): object {
  const nouns = new Map(readNouns(language));
  const found = Object.entries(EXAMPLE).filter(([card]) => nouns.has(card));
  return Object.fromEntries(
    found.map(([card, pictures]) => [card, { ...nouns.get(card), dealtWith: "a", pictures }]),
  );
}

function modulesOf(language: string): Record<string, string> {
  const catalogue = readCatalogue(language);
  const customFormatters = Object.fromEntries(
    Object.entries(formatters).map(([id, formatter]) => [
      id,
      { formatter, id, module: "#formatters" },
    ]),
  );
  const modules: Record<string, string> = {
    "grammar.ts": [
      `import type { Language } from "../../languages.ts";`,
      `export { grammar } from "../../${language}/grammar.ts";`,
      `export const language: Language = "${language}";`,
    ].join("\n"),
    "example-nouns.js": `export default ${JSON.stringify(exampleNouns(language))};`,
    "example-nouns.d.ts": `declare const nouns: Record<string, import("../../grammar.ts").Noun>;
export default nouns;`,
    "plurals.js": `let rules;
export const ${language} = (count) => (rules ??= new Intl.PluralRules("${language}")).select(count);`,
  };
  for (const [part, messages] of Object.entries(catalogue)) {
    const format = new MessageFormat(language, { customFormatters } as object);
    const types = Object.entries(messages).map(
      ([name, text]) => `${name}(${parametersOf(text)}): string;`,
    );
    modules[`${part}.js`] = compileModule(format, messages).replace(
      '"@messageformat/runtime/lib/cardinals"',
      JSON.stringify(part.includes("/") ? "../plurals.js" : "./plurals.js"),
    );
    modules[`${part}.d.ts`] = [
      "type Gap = string | number | { as: unknown };",
      `declare const messages: {\n${types.join("\n")}\n};`,
      "export default messages;",
    ].join("\n");
  }
  const parts = Object.keys(catalogue).filter(isServers);
  const imports = parts.map((part) => `import ${part} from "./${part}.js";\n`);
  modules["server-parts.ts"] = `${imports.join("")}export default { ${parts.join(", ")} };`;
  return modules;
}

/** Every language's messages and nouns, which only the server loads together. */
function serverModules(): Record<string, string> {
  const imports = languages().flatMap((name) => [
    `import { grammar as ${name}Grammar } from "./${name}/grammar.ts";`,
    `import ${name}Parts from "./${name}/server-parts.ts";`,
  ]);
  const entries = languages().map(
    (name) => `${name}: { grammar: ${name}Grammar, parts: ${name}Parts }`,
  );
  const words = languages().map((name) => [name, Object.fromEntries(readNouns(name))]);
  // As JSON, which the runtime reads faster than the same object in code.
  const json = JSON.stringify(JSON.stringify(Object.fromEntries(words)));
  return {
    "catalogues.ts": [...imports, `export const CATALOGUES = { ${entries.join(", ")} };`].join(
      "\n",
    ),
    "words.ts": [
      'import type { Noun } from "../grammar.ts";',
      'import type { Language } from "../languages.ts";',
      `export const WORDS: Record<Language, Record<string, Noun>> = JSON.parse(${json});`,
    ].join("\n"),
  };
}

function isServers(part: string): boolean {
  return !part.startsWith("page/");
}

export function compileMessages(): void {
  const types = Object.entries(readCatalogue("en"))
    .filter(([part]) => isServers(part))
    .flatMap(([part, messages]) =>
      Object.entries(messages).map(([name, text]) => `"${part}.${name}": [${parametersOf(text)}];`),
    );
  const files: Record<string, string> = {
    "messages.d.ts": `export type Messages<Gap> = {\n${types.join("\n")}\n};`,
  };
  Object.assign(files, serverModules());
  for (const language of languages()) {
    for (const [name, source] of Object.entries(modulesOf(language)))
      files[`${language}/${name}`] = source;
  }
  for (const name of filesIn(COMPILED)) if (!(name in files)) rmSync(join(COMPILED, name));
  for (const [name, source] of Object.entries(files)) {
    const path = join(COMPILED, name);
    // An unchanged file is left alone, since a running server or test may be watching it.
    if (existsSync(path) && readFileSync(path, "utf8") === source) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, source);
  }
}

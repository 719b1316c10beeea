import { existsSync, globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../..");
const PAGES = globSync(["*.md", "docs/**/*.md"], { cwd: ROOT });
const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** As GitHub names them. */
function anchorsIn(path) {
  const headings = read(path).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test.each(PAGES)("every link in %s leads to a file and a heading that are there", (page) => {
  const broken = (read(page).match(/(?<=\]\()(?!https?:)[^)]+/g) ?? []).filter((link) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(ROOT, path)) || (anchor && !anchorsIn(path).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  const pages = PAGES.filter((page) => page.startsWith("docs"));
  expect(pages.filter((page) => !read("README.md").includes(`(${page})`))).toEqual([]);
});

test("the deploy button describes each secret that it asks for, and suggests no value", () => {
  const { bindings } = JSON.parse(read("package.json")).cloudflare;
  const asked = read(".dev.vars.example").match(/^\w.*/gm);
  expect(asked).toEqual(Object.keys(bindings).map((name) => `${name}=`));
});

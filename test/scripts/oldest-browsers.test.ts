// The built page, its libraries included, against MDN's data on the browsers that it claims.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ROOT } from "../../bin/programs.js";
import config from "../../vite.config.ts";
import { lackedBy, usesInScripts, usesInStyles } from "./features.ts";

const read = (pattern) => globSync(`${ROOT}/${pattern}`).map((file) => readFileSync(file, "utf8"));

const { safari, ios, chrome, firefox } = Object.fromEntries(
  config({ mode: "en" }).build.target.map((target) => /(\D+)(.+)/.exec(target).slice(1)),
);
const OLDEST = {
  safari,
  safari_ios: ios,
  chrome,
  chrome_android: chrome,
  firefox,
  firefox_android: firefox,
};

/** Features that some of those browsers lack, and why they can do without. */
const OPTIONAL = {
  "It is used only where it is found": [
    "api.Document.moveBefore",
    "api.LanguageDetector",
    "api.Navigator.canShare",
    "api.Navigator.share",
    "api.Navigator.wakeLock",
    "api.Translator",
    "javascript.builtins.Error.captureStackTrace",
  ],
  "Push is offered only where `canPush` finds it": [
    "api.CookieStoreManager.subscribe",
    "api.Notification",
    "api.PushManager",
    "api.ServiceWorkerRegistration.showNotification",
  ],
  "It only polishes": [
    "css.at-rules.media.forced-colors",
    "css.properties.cursor",
    "css.properties.overscroll-behavior",
    "css.properties.resize",
    "css.properties.text-size-adjust",
    "css.properties.text-wrap",
    "html.global_attributes.autocapitalize",
  ],
  "A style stops the taps, and the outbox takes no second move": ["html.global_attributes.inert"],
  "It is the language detector's method of the same name": ["api.BarcodeDetector.detect"],
  "It is an option's name in a script, and no attribute": ["html.global_attributes.is"],
};

const isOptional = (path) =>
  Object.values(OPTIONAL)
    .flat()
    .some((optional) => `${path}.`.startsWith(`${optional}.`));

test("the README and the message for old browsers name the build's targets", () => {
  const claim = `iOS ${ios}, Chrome ${chrome} or Firefox ${firefox}`;
  for (const file of ["README.md", "shared/text/en/page/start.json"]) {
    expect(read(file)[0]).toContain(claim);
  }
});

test("the page needs nothing that the oldest browsers lack", () => {
  const uses = [
    ...usesInStyles(read("dist/web/assets/*/en/*.css").join("")),
    ...usesInScripts(read("dist/web/{sw.js,assets/*/en/*.js}")),
  ];
  expect(uses.flat()).toEqual(expect.arrayContaining(["css.properties.gap", "api.WebSocket"]));
  expect(lackedBy(OLDEST, uses).filter((path) => !isOptional(path))).toEqual([]);
});

test.each([
  ["a { height: 100dvh }", "viewport_percentage_units_dynamic"],
  ["a:has(b) { top: 0 }", "has"],
  ["a { translate: 0 1px }", "translate"],
  ["a { overflow: clip }", "clip"],
  ["a { color: light-dark(red, blue) }", "light-dark"],
  ["@container (min-width: 1px) { a { top: 0 } }", "container"],
])("the style %s would be caught", (css, feature) => {
  expect(lackedBy(OLDEST, usesInStyles(css))).toContainEqual(expect.stringMatching(`${feature}$`));
});

test.each([
  ["AbortSignal.timeout(1)", "timeout_static"],
  ["list.toSorted()", "toSorted"],
  ["Object.groupBy(list, f)", "groupBy"],
  ["new CompressionStream(kind)", "CompressionStream"],
  ["RegExp('(?<=a)b')", "lookbehind_assertion"],
  ["RegExp(`a`, `v`)", "unicodeSets"],
  ["h('p', { popover: true })", "popover"],
])("the script %s would be caught", (script, feature) => {
  expect(lackedBy(OLDEST, usesInScripts([script]))).toEqual([expect.stringMatching(`${feature}$`)]);
});

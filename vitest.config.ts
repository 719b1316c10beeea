import { join } from "node:path";
import { cloudflareTest } from "@cloudflare/vitest-plugin";
import { defineConfig } from "vitest/config";
import { keepTemporaryFilesInMemory } from "./test/setup/memory-folder.ts";
import { timeLimits } from "./test/setup/time-limits.ts";
import { standIn } from "./test/support/stand-in.ts";

/** These need no build, browser or other process. */
const PURE = [
  "test/{shared,web}/**/*.test.ts",
  "test/scripts/{current-node,docs,messages}.test.ts",
  "test/bin/{proxy,sweep}.test.ts",
];

// The outbound hook means that no test can reach a real push or chat service.
const miniflare = {
  outboundService: standIn,
  serviceBindings: { MAIL_DROP: standIn },
  bindings: { MAIL_DAILY_CAP: "1000", ADMIN_TOKEN: "only-for-the-tests-of-the-worker" },
};

keepTemporaryFilesInMemory();
// The tests start the command about a hundred times.
process.env.NODE_COMPILE_CACHE ??= join(import.meta.dirname, ".cache/compiled-code");

export default defineConfig({
  test: {
    // The browser tests mostly wait, so even two cores gain from a third file. A fourth costs more
    // for its server, browser and runtime than it gains.
    maxWorkers: 3,
    projects: [
      {
        test: {
          name: "unit",
          include: PURE,
          // The files share a process, so what one test replaces is put back for the next.
          isolate: false,
          unstubGlobals: true,
          restoreMocks: true,
          ...timeLimits,
        },
      },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" }, miniflare })],
        test: {
          name: "worker",
          include: ["test/worker/**/*.test.ts"],
          isolate: false,
          setupFiles: "test/setup/worker.ts",
          ...timeLimits,
        },
      },
      {
        test: {
          name: "command",
          include: ["test/{bin,scripts}/**/*.test.ts"],
          exclude: PURE,
          isolate: false,
          globalSetup: "test/setup/build.ts",
          ...timeLimits,
        },
      },
      {
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: ["test/setup/build.ts", "test/setup/chromium.ts"],
          // So that the files of a worker share its server, its browser and its phones.
          isolate: false,
          setupFiles: "test/browser/setup.ts",
          ...timeLimits,
        },
      },
    ],
  },
});

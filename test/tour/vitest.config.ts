import { defineConfig } from "vitest/config";

// These limits only catch a hang.
const patience = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000 } },
};

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: ["webkit", "firefox"].map((name) => ({
      test: { name, include: ["test/tour/*.test.ts"], provide: { browser: name }, ...patience },
    })),
  },
});

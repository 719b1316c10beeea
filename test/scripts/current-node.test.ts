import { expect, test } from "vitest";
import { isCurrent } from "../../bin/current-node.js";

test.each([
  ["20.20.2", false],
  ["22.18.0", false],
  ["22.19.0", true],
  ["23.11.0", false],
  ["24.0.0", true],
  ["25.1.0", false],
  ["26.0.0", true],
  ["", false],
])("Node %j is current: %s", (version, expected) => {
  expect(isCurrent(version)).toBe(expected);
});

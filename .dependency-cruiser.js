// Which folder may import which. docs/architecture.md says what each holds.

/** From the top down. A folder imports only those below it. */
const LAYERS = {
  shared: ["api", "games", "nouns", "text", "base"],
  worker: ["http", "objects", "backup", "storage", "notices", "table", "platform"],
  web: ["pages", "games", "game-page", "ui", "client"],
};

/** @type {(name: string, from: string, to: string) => object} */
const forbid = (name, from, to) => ({
  name,
  severity: "error",
  from: { path: `^${from}` },
  to: { path: `^${to}` },
});

const upwards = Object.entries(LAYERS).flatMap(([group, folders]) =>
  folders.slice(1).map((folder, index) => {
    const above = folders.slice(0, index + 1).join("|");
    return forbid("imports-a-higher-layer", `${group}/${folder}/`, `${group}/(${above})/`);
  }),
);

export default {
  forbidden: [
    ...upwards,
    forbid("shared-stands-alone", "shared/", "(worker|web|bin|scripts)/"),
    forbid("worker-imports-only-shared", "worker/", "(web|bin|scripts)/"),
    forbid("page-imports-only-shared", "web/", "(worker|bin|scripts)/"),
    forbid("command-ships-without-source", "bin/", "(shared|worker|web|scripts)/"),
    forbid("rules-know-no-bindings", "(shared|worker/table)/", "(cloudflare:|worker/platform/env)"),
    {
      name: "rules-do-no-io",
      severity: "error",
      from: { path: "^(shared|worker/table)/" },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "imports-another-game",
      severity: "error",
      from: { path: "^(shared|web)/games/(\\w+)/" },
      to: { path: "^(shared|web)/games/\\w+/", pathNot: "^(shared|web)/games/($2|nouns|entries)/" },
    },
    { name: "circular", severity: "error", from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: "node_modules|compiled" }, tsPreCompilationDeps: true },
};

import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, tool } from "../bin/programs.js";
import { bundle } from "./setup/bundle.ts";
import { findSite } from "./setup/deployed-site.ts";

const args = process.argv.slice(2);
const isDryRun = args.includes("--dry-run");

const { values, tokens } = parseArgs({
  args,
  strict: false,
  tokens: true,
  options: {
    config: { type: "string", short: "c" },
    env: { type: "string", short: "e" },
    name: { type: "string" },
    profile: { type: "string" },
  },
});
const flags = values as Record<string, string | undefined>;

function deploy(args: string[]): void {
  tool("wrangler", "wrangler", ["deploy", ...args]);
}

/**
 * Wrangler turns workers.dev on unless its config says not to, and has no flag for it. So it gets a
 * copy of the config that says what the dashboard does.
 */
async function deployKeepingAddresses(): Promise<void> {
  const wrangler = await import("wrangler");
  const file = { config: flags.config ?? join(ROOT, "wrangler.toml"), env: flags.env };
  const config = wrangler.unstable_readConfig(file);
  const site = await findSite({
    name: flags.name ?? `${config.name}`,
    account: config.account_id ?? process.env.CLOUDFLARE_ACCOUNT_ID,
    profile: flags.profile,
  });
  if (!site) return deploy(args);
  process.env.CLOUDFLARE_ACCOUNT_ID = site.account;
  const kept = { workers_dev: site.enabled, preview_urls: site.previews_enabled };
  const { rawConfig } = wrangler.experimental_readRawConfig(file);
  // Beside the original, since its paths are relative.
  const copy = join(dirname(file.config), `.wrangler-deploy-${process.pid}.json`);
  writeFileSync(copy, JSON.stringify({ ...kept, ...rawConfig }));
  const given = tokens.find((token) => token.kind === "option" && token.name === "config");
  const length = given?.kind === "option" && given.inlineValue ? 1 : 2;
  try {
    deploy([...(given ? args.toSpliced(given.index, length) : args), "--config", copy]);
  } finally {
    rmSync(copy);
  }
  if (!(config.workers_dev ?? site.enabled))
    console.log("The site's workers.dev address was off, and stays off.");
}

await bundle();
if (isDryRun) deploy(args);
else await deployKeepingAddresses();

if (!isDryRun)
  console.log(`
Push and group chat notices need no set-up. The site offers email once it has a mail server:

  npm run wrangler -- secret put SMTP_URL     such as smtps://user:password@smtp.example.com:465
  npm run wrangler -- secret put MAIL_FROM    such as Pickle Post <games@example.com>

See docs/host/deploying.md. To check the site, give it a secret, and use the same one here:

  export ADMIN_TOKEN=$(openssl rand -hex 24)   and keep it somewhere safe
  echo $ADMIN_TOKEN | npm run wrangler -- secret put ADMIN_TOKEN
  npm start -- check --site https://your.site --mail-to you@example.com`);

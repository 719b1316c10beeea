import { tool } from "../bin/programs.js";
import { bundle } from "./setup/bundle.ts";

await bundle();
tool("wrangler", "wrangler", ["deploy", ...process.argv.slice(2)]);

if (!process.argv.includes("--dry-run"))
  console.log(`
Push and group chat notices need no set-up. The site offers email once it has a mail server:

  npm run wrangler -- secret put SMTP_URL     such as smtps://user:password@smtp.example.com:465
  npm run wrangler -- secret put MAIL_FROM    such as Pickle Post <games@example.com>

See docs/deploying.md. To check the site, give it a secret, and use the same one here:

  export ADMIN_TOKEN=$(openssl rand -hex 24)   and keep it somewhere safe
  echo $ADMIN_TOKEN | npm run wrangler -- secret put ADMIN_TOKEN
  npm start -- check --site https://your.site --mail-to you@example.com`);

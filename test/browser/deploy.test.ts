import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { ANN, compose, heading, phone, sees, server, tap } from "./harness.ts";

const POLICY = "content-security-policy";

/** Serves the app as an earlier release would have, with files that the server no longer has. */
function serveOldRelease(page) {
  return page.route(/\/(g|assets)\//, async (route) => {
    const response = await route.fetch({
      url: route.request().url().replace("/assets/old", "/assets/"),
    });
    const body = (await response.text()).replaceAll("assets/", "assets/old");
    // The page's inline script names those files, so its hash in the policy differs too.
    const inline = /<script>(.*?)<\/script>/s.exec(body)?.[1] ?? "";
    const hash = createHash("sha256").update(inline).digest("base64");
    const headers = response.headers();
    headers[POLICY] = headers[POLICY].replace(/sha256-[^']+/, `sha256-${hash}`);
    await route.fulfill({ response, headers, body });
  });
}

async function midMove(before) {
  const page = await phone((await server.newGame()).links[ANN], { before });
  await compose(page, { claim: "Typed before the deploy." });
  return page;
}

test("a tab from before a deploy reloads itself, and keeps what was typed", async () => {
  const page = await midMove(serveOldRelease);
  const script = page.locator("script[src]");
  expect(await script.getAttribute("src")).toContain("/old");
  const reloaded = page.waitForEvent("load");
  await page.unrouteAll({ behavior: "wait" });

  // A file that the page fetches unasked may have brought the reload already, or do so meanwhile.
  const openOldMenu = () =>
    document.querySelector("script[src*=old]") &&
    document.querySelector("[aria-label=Menu]").click();
  await page.evaluate(openOldMenu).catch(() => {});
  await reloaded;
  await heading(page, "Talk them into it");
  expect(await script.getAttribute("src")).not.toContain("/old");
  expect(await page.getByLabel("Make your case").inputValue()).toBe("Typed before the deploy.");
  await tap(page, "Menu");
  await page.getByRole("dialog").waitFor();
});

test("a file that fails to load with no deploy says so, and doesn't reload", async () => {
  const page = await midMove();
  await page.route("**/assets/**", (route) => route.abort());
  // A reload begins in the same task as the reading of the home page, and is seen here at once.
  await page.evaluate(() => {
    navigation.addEventListener("navigate", (event) => {
      event.preventDefault();
      window.hasReloaded = true;
    });
    const { text } = Response.prototype;
    Response.prototype.text = async function () {
      const body = await text.call(this);
      setTimeout(() => (window.hasDecided = true));
      return body;
    };
  });
  await tap(page, "Menu");
  await page.waitForFunction(() => window.hasDecided);
  await sees(page, "This part didn’t load");
  expect(await page.evaluate(() => window.hasReloaded)).toBeUndefined();
});

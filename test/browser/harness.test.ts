// The other tests rest on these, and would pass without them.
import { expect, test } from "vitest";
import { DAY } from "../../shared/base/time.ts";
import { heading, PHONE, phone } from "./harness.ts";
import { inspect } from "./looks.ts";
import { takePhonesBack } from "./phones.ts";

test("a phone that is lent again has nothing of its last test", async () => {
  const heard = [];
  const used = await phone("/", { before: (page) => page.addInitScript("window.left = true") });
  await used.evaluate(() => {
    localStorage.left = sessionStorage.left = "yes";
  });
  await used.context().newPage();
  await used.setViewportSize({ width: 320, height: 568 });
  await used.route("**/privacy", (route) => route.abort());
  used.on("request", (request) => heard.push(request.url()));
  await takePhonesBack({ discard: false });

  const page = await phone("/privacy", { isNew: true });
  expect(page).toBe(used);
  await heading(page, "What we keep");
  const left = () => [window.left, localStorage.left, sessionStorage.left, innerWidth];
  expect(await page.evaluate(left)).toEqual([undefined, undefined, undefined, PHONE.width]);
  expect(page.context().pages()).toHaveLength(1);
  expect(heard.join()).not.toContain("/privacy");
});

test.each(["install", "pauseAt", "setFixedTime", "setSystemTime"])(
  "a phone whose clock was changed by %s is not lent again",
  async (method) => {
    const used = await phone("/privacy");
    await used.clock[method](method === "install" ? {} : Date.now() + DAY);
    await takePhonesBack({ discard: false });
    expect(used.isClosed()).toBe(true);
  },
);

test("an inspection names what axe finds", async () => {
  const page = await phone("/privacy");
  await heading(page, "What we keep");
  await page.locator("main").evaluate((main) => main.append(document.createElement("input")));
  await expect(inspect(page, "unlabelled")).rejects.toMatchObject({ actual: ["label: <input>"] });
});

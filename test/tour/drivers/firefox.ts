import puppeteer from "puppeteer-core";
import { onPath } from "../../../bin/programs.js";

// With no DNS, whatever else Firefox would call home for can't leave this computer.
const OFFLINE = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "app.update.disabledForTesting": true,
  "app.normandy.enabled": false,
  "extensions.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "toolkit.telemetry.enabled": false,
};

export async function firefox({ viewport, home }) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    env: { PATH: process.env.PATH, HOME: home },
    extraPrefsFirefox: OFFLINE,
    timeout: 90_000,
  });
  const [page] = await browser.pages();
  await page.setViewport(viewport);
  return {
    open: (link) => page.goto(link),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

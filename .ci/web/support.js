// A server, a browser, and what a person does at the page.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";

import { chromium } from "playwright-core";

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

export async function launch() {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET });
  after(() => browser.close());
  return browser;
}

/** Starts the example on a free port, and gives its address. */
export async function serve(seed) {
  const server = spawn(`${process.env.BUILT}/examples/web`, ["0", ...(seed ? [seed] : [])]);
  after(() => server.kill());
  const [line] = await once(server.stdout, "data");
  return String(line).match(/http:\S+/)[0];
}

/** A page in a profile of its own. It keeps the API's answers in `traffic`, and its own errors in `errors`. */
export async function visit(browser, address, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  Object.assign(page, { traffic: [], errors: [] });
  page.on("pageerror", (error) => page.errors.push(error));
  page.on("dialog", (dialog) => dialog.accept());
  page.on("response", (response) => {
    if (response.url().includes("/api/seats/")) page.traffic.push(response.text().catch(() => "null"));
  });
  await page.goto(address);
  return page;
}

/** Fills in the lobby's form, and starts the game. */
export async function start(page, name, { settings = {}, players = [] } = {}) {
  const ready = () => page.waitForSelector("#order[aria-busy=false]");
  await ready();
  await page.selectOption("#rule-set", name);
  await ready();
  for (const [key, value] of Object.entries(settings)) {
    const field = page.locator(`#settings [name=${key}]`);
    if (await field.evaluate((it) => it.tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value).then(() => field.blur());
    await ready();
  }
  for (const [index, player] of players.entries()) await page.selectOption(`[name=seat-${index + 1}]`, player);
  await page.click("#start");
  await page.waitForSelector("#game:not([hidden])");
}

export function settled(page) {
  return page.waitForFunction(() => document.getElementById("game").ariaBusy !== "true");
}

/** Clicks with the mouse on one of the things that match, where nothing covers it. Says whether there was one. */
export async function click(page, selector, index = 0) {
  const point = await page.evaluate(
    ([selector, index]) => {
      const all = document.querySelectorAll(selector);
      const element = all[index % all.length];
      if (!element) return null;
      element.scrollIntoView({ block: "nearest" });
      const { x, y, width, height } = element.getBoundingClientRect();
      const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];
      const points = shares.flatMap((right) => shares.map((down) => [x + width * right, y + height * down]));
      const free = points.find((point) => element.contains(document.elementFromPoint(...point)));
      if (!free) throw new Error(`${element.id || element.textContent} cannot be clicked`);
      return free;
    },
    [selector, index],
  );
  if (point) await page.mouse.click(...point).then(() => settled(page));
  return point !== null;
}

/** Makes some click towards a move: the `number` picks among those on offer. */
export async function clickOn(page, number) {
  if (await click(page, "#chooser button:not(:disabled)")) return;
  if (number % 7 === 6 && (await click(page, "#moves button"))) return;
  if (await click(page, "#board .target", number * 37)) return;
  if (await click(page, "#board .source", number * 37)) return;
  if (!(await click(page, "#moves button"))) await page.waitForTimeout(100);
}

// A server, a browser, and what a person does at the page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after } from "node:test";

import { chromium, firefox } from "playwright-core";

const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
const PATIENCE_MILLISECONDS = 90_000;

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** Playwright cannot tap in Firefox. */
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: !process.env.FIREFOX };

/** Firefox if `FIREFOX` names it, and otherwise the browser that `CHROMIUM` names. */
export async function launch() {
  const browser = await (process.env.FIREFOX
    ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX })
    : chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET }));
  after(() => browser.close());
  return browser;
}

/** Starts the example. Port 0 is any that is free. */
export async function serve(...args) {
  const server = spawn(`${process.env.BUILT}/examples/web`, args);
  const exit = once(server, "exit");
  const stop = () => (server.kill(), exit);
  after(stop);
  const [line] = await once(server.stdout, "data");
  const address = String(line).match(/http:\S+/)[0];
  const ask = (path, body) => {
    const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    return fetch(`${address}api/${path}`, body === undefined ? {} : post);
  };
  const api = async (path, body) => {
    const response = await ask(path, body);
    assert.ok(response.ok, response.ok ? "" : await response.text());
    return response.json();
  };
  /** Starts a game without the lobby, and plays it by hints until an update is as `until` wants it. */
  const game = async (name, settings, players, until = () => true) => {
    const { key } = await api("tables", { name, settings, players });
    for (;;) {
      const update = await api(`seats/${key}?skip=true`);
      if (until(update)) return { key, update, link: `${address}#${key}` };
      if (update.turn === 0) await api(`seats/${key}/line`, "auto");
      else await api(`seats/${key}/command`, (await api(`seats/${key}/hint`)).command);
    }
  };
  return { address, stop, ask, api, game };
}

/** For `game`: the viewer may make a move of this kind. */
export const offers = (kind) => (update) => kind in update.kinds;

/** A page in a profile of its own, which is closed after the test. `sent` lists the commands that it has sent. */
export async function visit(test, browser, address, { follow = false, ...options } = DESKTOP) {
  const context = await browser.newContext({ locale: "en-GB", ...options });
  const page = Object.assign(await context.newPage(), { errors: [], isTouch: options.hasTouch });
  page.setDefaultTimeout(PATIENCE_MILLISECONDS);
  page.on("pageerror", (error) => page.errors.push(error));
  page.on("dialog", (dialog) => dialog.accept());
  test.after(() => context.close().then(() => assert.deepEqual(page.errors, [])));
  await page.addInitScript((follow) => {
    if (location.protocol !== "http:") return;
    localStorage.setItem("follow", follow);
    const { fetch } = window;
    window.posts = [];
    window.fetch = (address, options) => {
      if (options.body) window.posts.push([address.match(/(\w+)\?/)[1], JSON.parse(options.body)]);
      return fetch(address, options);
    };
  }, follow);
  await page.goto(address);
  await page.waitForSelector("main:not([hidden])");
  return page;
}

/** What the page has posted to a path that ends in `what`. */
export async function posted(page, what = "command") {
  return (await page.evaluate(() => window.posts)).filter(([path]) => path === what).map(([, body]) => body);
}

/** Waits until no move or preview is on its way. */
export function settled(page) {
  return page.waitForFunction(() => !document.querySelector("[aria-busy=true]"));
}

/** Waits until it is the page's move, or the game is over. */
export function ready(page) {
  return page.waitForFunction(() => {
    const isBusy = document.querySelector("[aria-busy=true], #stop:not([hidden])");
    return !isBusy && document.querySelector("#wanted.mine, #record:not([hidden])");
  });
}

/** A point on one of the things that match, where nothing covers it, or `null` if nothing matches. */
export function pointOn(page, selector, index = 0) {
  const find = ([selector, index]) => {
    const all = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    const element = all[index % all.length];
    if (!element) return null;
    const shares = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9];
    const board = element.closest("#board");
    (board ?? element).scrollIntoView({ block: "nearest" });
    for (let tries = 0; tries < 2; tries++) {
      const { x, y, width, height } = (element.querySelector(".token") ?? element).getBoundingClientRect();
      const points = shares.flatMap((right) => shares.map((down) => [x + width * right, y + height * down].map(Math.round)));
      const free = points.find((point) => element.contains(document.elementFromPoint(...point)));
      if (free) return free;
      // As a person would drag it to the middle.
      const frame = board?.getBoundingClientRect();
      board?.scrollBy(x + width / 2 - frame.x - frame.width / 2, y + height / 2 - frame.y - frame.height / 2);
    }
    throw new Error(`${element.id || element.textContent} cannot be clicked`);
  };
  return page.evaluate(find, [selector, index]);
}

/** Clicks or taps one of the things that match, as a gesture of its own. Says whether there was one. */
export async function click(page, selector, index = 0) {
  const point = await pointOn(page, selector, index);
  if (!point) return false;
  const isNear = page.lastPoint && Math.hypot(point[0] - page.lastPoint[0], point[1] - page.lastPoint[1]) < 30;
  page.lastPoint = point;
  // A press on the header's empty edge parts two gestures at one spot, sooner than waiting would.
  const press = (x, y) => (page.isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  if (isNear) await press(1, 1);
  await press(...point);
  await settled(page);
  return true;
}

/** The selector of a choice's source or target. */
export const place = (place) => `#board [data-place='${JSON.stringify(place)}']`;

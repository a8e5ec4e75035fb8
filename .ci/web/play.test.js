import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { click, clickOn, launch, serve, settled, start, visit } from "./support.js";

const browser = await launch();
const address = await serve("7");
const ruleSets = await (await fetch(`${address}api/rule-sets`)).json();
const PHONE = { viewport: { width: 360, height: 740 } };

for (const { name } of ruleSets) {
  test(`${name} is played to its end by clicks, and its record replays`, async () => {
    const page = await visit(browser, address);
    await start(page, name);
    let clicks = 0;
    while (await page.isHidden("#record")) {
      await clickOn(page, clicks);
      assert.equal(await page.textContent("#refusal"), "");
      assert.ok(++clicks < 3000, "the game does not end");
    }
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#record")]);
    const told = execFileSync(`${process.env.BUILT}/tabletop`, ["replay", await download.path(), "--as", "1"]);
    assert.equal(String(told).trim().split("\n").at(-1), await page.textContent("#log li"));
    assert.deepEqual(page.errors, []);
    await page.close();
  });
}

test("an attack shows its odds, takes a count in range and shows its dice, and a reload carries on", async () => {
  const page = await visit(browser, address);
  await start(page, "risk/classic", { settings: { seats: "3" }, players: ["human", "rush", "rush"] });
  while (!(await page.textContent("#advice")).includes("attack")) await click(page, "[data-line=auto]");
  for (let tries = 0; !(await page.textContent("#chooser")).includes("Attack"); tries++) {
    await page.keyboard.press("Escape").then(() => settled(page));
    await click(page, "#board .source", tries);
    await click(page, "#board .target", tries);
    assert.ok(tries < 50);
  }
  assert.match(await page.textContent("#chooser"), /\d%/);
  const slider = page.locator("#chooser input[type=range]");
  assert.equal(await slider.getAttribute("min"), "1");
  await slider.fill("1");
  await click(page, "#chooser .primary");
  assert.equal(await page.locator("#dice .die.own").count(), 1);

  const screen = () => page.locator("#board, #log, #standing, #dice").allTextContents();
  const before = await screen();
  await page.reload().then(() => page.waitForSelector("#game:not([hidden])"));
  assert.deepEqual(await screen(), before);
  await click(page, "[data-line=undo]");
  assert.match(await page.textContent("#refusal"), /used chance/);
  await page.close();
});

test("a bad setting is explained", async () => {
  const page = await visit(browser, address);
  await page.fill("[name=seats]", "9").then(() => page.keyboard.press("Tab"));
  await page.waitForSelector("#refusal:not(:empty)");
  assert.match(await page.textContent("#refusal"), /seats.*9/);
  await page.close();
});

test("a name stays text", async () => {
  const page = await visit(browser, address);
  await start(page, "trail/standard", { settings: { names: '["<b>&amp;", "<img src>"]' } });
  await click(page, "#moves button");
  assert.match(await page.textContent("#log"), /<b>&amp; rolled/);
  assert.equal(await page.locator("b, img").count(), 0);
  await page.close();
});

test("ships are placed and shots fired from the keyboard, at a phone's width", async () => {
  const page = await visit(browser, address, PHONE);
  await start(page, "battleship/classic", { settings: { fleet: "[2]" }, players: ["human", "random"] });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key).then(() => settled(page));
  };
  await press("Tab", "Tab", "ArrowRight", "Enter", "ArrowDown", "Enter");
  assert.match(await page.textContent("#log"), /B1 down/);
  await press("Escape", "Enter");
  assert.match(await page.textContent("#log"), /Seat 1 fired/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  await page.close();
});

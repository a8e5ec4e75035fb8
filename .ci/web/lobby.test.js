// Starting a game, joining it, and losing the way to it.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { DESKTOP, click, launch, offers, posted, ready, serve, settled, visit } from "./support.js";

const browser = await launch();
const server = await serve("0", "7");

async function lobby(t, ruleSet, options) {
  const page = await visit(t, browser, server.address, options);
  await page.selectOption("#rule-set", ruleSet).then(() => settled(page));
  await page.click("summary");
  return page;
}

/** Types over what a field holds. */
async function type(page, selector, text) {
  await page.focus(selector);
  await page.keyboard.press("Control+a");
  await page.keyboard.type(text);
}

async function start(page) {
  await page.click("#start");
  await page.waitForSelector("#game:not([hidden])");
  return (await posted(page, "tables"))[0];
}

test("each setting has fields that fit it, and a name stays text", async (t) => {
  const page = await lobby(t, "trail/standard");
  const typed = { "names.0": "<b>&amp;", "names.1": "<img src>", "dice.sides": "6", "sighting_chance.denominator": "3", "animals.4.name": "Fox" };
  for (const [name, text] of Object.entries(typed)) await type(page, `[name='${name}']`, text);
  await page.locator("fieldset", { hasText: "Animals" }).getByLabel("Remove").first().click();
  const { settings } = await start(page);
  assert.deepEqual(settings.animals.map((it) => it.name), ["Emu", "Wombat", "Kangaroo", "Fox"]);
  assert.deepEqual([settings.dice, settings.sighting_chance], [{ sides: 6 }, { numerator: 1, denominator: 3 }]);
  await click(page, "[name=roll]");
  assert.match(await page.textContent("#log"), /<b>&amp; rolled/);
  assert.equal(await page.locator("b, img").count(), 0);
});

test("Start goes by the seats just typed, and a preset keeps who was chosen", async (t) => {
  const page = await lobby(t, "risk/classic");
  await page.selectOption("[name=seat-2]", "human");
  await page.selectOption("#rule-set", "risk/boxed").then(() => settled(page));
  await type(page, "[name=seats]", "4").then(() => page.keyboard.press("Enter"));
  await page.waitForSelector("#game:not([hidden])");
  assert.deepEqual((await posted(page, "tables"))[0].players, ["human", "human", "planner", "planner"]);
});

test("teams are put together in the lobby", async (t) => {
  const page = await lobby(t, "risk/classic");
  await type(page, "[name=seats]", "4");
  for (const [team, seats] of ["1, 3", "2 4"].entries()) {
    await page.locator("fieldset", { hasText: "Teams" }).getByText("Add").click();
    await type(page, `[name='teams.${team}']`, seats);
  }
  assert.deepEqual((await start(page)).settings, { seats: 4, teams: [[1, 3], [2, 4]] });
});

test("settings that make no game are explained", async (t) => {
  const page = await lobby(t, "battleship/classic");
  await type(page, "[name=size]", "3x3").then(() => page.keyboard.press("Tab"));
  await page.waitForSelector("#refusal:has-text('ship')");
});

test("the lobby is in the browser's language, with no English left, until it is switched", async (t) => {
  const page = await lobby(t, "risk/classic", { ...DESKTOP, locale: "zh-CN" });
  for (const { name } of await server.api("rule-sets")) {
    await page.selectOption("#rule-set", name).then(() => settled(page));
    const texts = await page.locator("#order, #introduction").allTextContents();
    assert.doesNotMatch(texts.join().replaceAll(/JSON|`.+?`/g, ""), /[A-Za-z]{3}/, name);
  }
  await page.selectOption("#language", "en");
  await page.waitForSelector("#start:text('Start')");
});

test("an invitation works once, and each page follows the other", async (t) => {
  const { link } = await server.game("trail/standard", {}, ["human", "human"]);
  const host = await visit(t, browser, link);
  const invitation = await host.inputValue("#invitations input");
  const [guest, late] = [await visit(t, browser, invitation), await visit(t, browser, invitation)];
  await type(guest, "#guest-name", "Bo").then(() => guest.keyboard.press("Enter"));
  await host.waitForSelector("#invitations input", { state: "detached" });
  assert.match(await host.textContent("#standings"), /Player 1.*Bo/);

  await late.click("#guest button");
  await late.waitForSelector("#refusal:has-text('only once')");
  await late.reload();
  await late.click("#dead-end a");
  await late.waitForSelector("#lobby:not([hidden])");

  await guest.waitForSelector("#game:not([hidden])");
  assert.match(await guest.title(), /^Waiting for Player 1/);
  await click(guest, "#undo");
  assert.notEqual(await guest.textContent("#refusal"), "");
  await click(host, "[name=roll]");
  await ready(guest);
  assert.deepEqual([await guest.title(), await guest.textContent("#refusal")], ["Your move · Animal Trail", ""]);

  const watcher = await visit(t, browser, await host.inputValue("#watch input"));
  await click(host, "#rules");
  await click(guest, "#resign");
  await host.waitForSelector("#status:text('You win!')");
  assert.ok(await host.isVisible("dialog #answer p"));
  await watcher.waitForSelector("#status:text('Player 1 wins.')");
});

test("a lost connection is shown, costs no move, and the game outlives the server", async (t) => {
  const folder = await mkdtemp(`${tmpdir()}/tabletop-`);
  const first = await serve("0", "7", "--save", folder);
  const page = await visit(t, browser, (await first.game("battleship/classic", {}, ["human", "random"], offers("fire"))).link);
  await click(page, "#cell-2-A1").then(() => ready(page));
  await first.stop();
  await page.waitForSelector("#offline");
  await click(page, "#cell-2-B2");
  assert.match(await page.textContent("#refusal"), /did not answer/);
  assert.deepEqual([await page.locator(".lit").count(), await page.locator(".chosen").count()], [99, 0]);

  const second = await serve(new URL(first.address).port, "--save", folder);
  t.after(() => second.stop().then(() => rm(folder, { recursive: true })));
  await page.waitForSelector("#offline", { state: "hidden" });
  assert.equal(await page.textContent("#refusal"), "");
  await click(page, "#cell-2-B2").then(() => ready(page));
  assert.equal(await page.locator(".lit").count(), 98);
});

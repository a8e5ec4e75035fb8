// Whole games, and what the page tells of them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { DESKTOP, PHONE, click, launch, offers, place, posted, ready, serve, visit } from "./support.js";

const browser = await launch();
const server = await serve("0", "7");
const ruleSets = await server.api("rule-sets");

/** Makes some click towards a move: the `number` picks among those on offer. */
async function clickOn(page, number) {
  const first = ["#set-up", "[name=repeat]", "[name=confirm]", ...(number % 7 === 6 ? ["#moves button"] : [])];
  for (const selector of [...first, "#board .hostile", "#board .lit", "#moves button"]) {
    if (await click(page, selector, number * 37)) return;
  }
}

/** Settings that keep a game of random clicks short. */
function short(name) {
  if (name.startsWith("risk")) return { last_round: 3 };
  return /shared|sea|trail/.test(name) ? {} : { size: "5x5", fleet: [3, 2] };
}

for (const [index, { name, bots }] of ruleSets.entries()) {
  const [screen, options] = index % 2 ? ["by taps, in Chinese", { ...PHONE, locale: "zh-CN" }] : ["by clicks", DESKTOP];
  test(`${name} is played to its end ${screen}, and its record replays`, async (t) => {
    const { seats } = await server.api("preview", { name, settings: {} });
    const { link, key } = await server.game(name, short(name), ["human", ...Array(seats - 1).fill(bots[1] ?? bots[0])]);
    const page = await visit(t, browser, link, options);
    for (let clicks = 0; await ready(page).then(() => page.isHidden("#record")); clicks++) {
      await clickOn(page, clicks);
      assert.equal(await page.textContent("#refusal"), "");
      assert.ok(clicks < 1000, "the game does not end");
    }
    assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= options.viewport.width);
    assert.ok((await page.locator("#summary tr").count()) > 1);
    const english = (await page.innerText("#game")).match(/[A-Z]?[a-z]{2,}/g) ?? [];
    if (options.locale) assert.deepEqual(english.filter((word) => !bots.includes(word)), []);

    const folder = await mkdtemp(`${tmpdir()}/tabletop-`);
    t.after(() => rm(folder, { recursive: true }));
    assert.equal(await page.getAttribute("#record", "href"), `api/seats/${key}/record`);
    writeFileSync(`${folder}/game`, await (await server.ask(`seats/${key}/record`)).text());
    const args = ["replay", `${folder}/game`, "--as", "1", "--lang", options.locale ? "zh" : "en"];
    const told = String(execFileSync(`${process.env.BUILT}/tabletop`, args));
    assert.equal(told.trim().split("\n").at(-1), await page.textContent("#log li"));
  });
}

const crossing = (update, kind, fits = () => true) => update.choices.find((it) => it.kind === kind && fits(it));

async function pick(page, { source, target }) {
  for (const it of [source, target].filter((it) => it !== null)) await click(page, place(it));
}

test("an attack shows its odds and its dice, Repeat keeps a changed count, and a reload carries on", async (t) => {
  // No one roll can end this battle.
  const armies = ({ view }, territory) => view.position.board.territories[territory].units;
  const hasStack = (update) => crossing(update, "attack", (it) => it.most === 3 && armies(update, it.target) > 1);
  const { link, update } = await server.game("risk/classic", { seats: 3 }, ["human", "rush", "rush"], hasStack);
  const page = await visit(t, browser, link);
  await pick(page, hasStack(update));
  await page.waitForSelector(".odds :text('%')");
  assert.equal(await page.inputValue("#chooser input"), "3");
  await page.fill("#chooser input", "1");
  await click(page, "[name=repeat]");
  await ready(page);
  const attacks = await posted(page);
  assert.ok(attacks.length > 1);
  assert.deepEqual([...new Set(attacks.map((it) => it.attack.armies))], [1]);
  assert.equal(await page.locator("#dice .die.own").count(), 1);
  assert.equal(await page.locator("#dice .die.lost").count(), 1);
  assert.equal(await page.locator("#board .recent").count(), 2);

  const screen = () => page.locator("#board, #log, #standing, #latest").allTextContents();
  const before = await screen();
  await page.reload().then(() => ready(page));
  assert.deepEqual(await screen(), before);
  await click(page, "#undo");
  assert.match(await page.textContent("#refusal"), /chance/);
});

test("fortifying looks unlike attacking, warns, offers no Repeat, and moves all unless told otherwise", async (t) => {
  const find = (update) => crossing(update, "fortify", (it) => it.most > 2 && crossing(update, "attack", (other) => other.source === it.source));
  const { link, update } = await server.game("risk/classic", {}, ["human", "rush"], find);
  const [page, choice] = [await visit(t, browser, link), find(update)];
  await click(page, place(choice.source));
  const stroke = (selector) => page.locator(`${selector} .shape`).first().evaluate((it) => getComputedStyle(it).strokeDasharray);
  assert.notEqual(await stroke(place(choice.target)), await stroke("#board .hostile"));
  await click(page, place(choice.target));
  assert.match(await page.textContent(".warning"), /ends your turn/);
  assert.equal(await page.locator("[name=repeat]").count(), 0);
  assert.equal(await page.inputValue("#chooser input"), String(choice.most));
  await click(page, "#chooser .step");
  await click(page, "[name=confirm]");
  assert.equal((await posted(page))[0].fortify.armies, choice.most - 1);
});

test("a defender is told where and against how many dice, and sees no old dice", async (t) => {
  let asked = 0;
  const isSecond = (update) => offers("defend")(update) && ++asked > 1;
  const { link } = await server.game("risk/classic", { defence: "choose", seats: 4 }, ["human", "random", "random", "random"], isSecond);
  const page = await visit(t, browser, link);
  assert.match(await page.textContent("#prompt"), /defend .+ against \d di(e|ce) from/);
  assert.deepEqual([await page.locator("#board .chosen").count(), await page.locator(".die").count()], [2, 0]);
});

test("a trade shows its cards and their value", async (t) => {
  const { link, update } = await server.game("risk/classic", { seats: 3 }, ["human", "random", "random"], offers("trade"));
  const page = await visit(t, browser, link);
  assert.equal(await page.locator("#hand .card").count(), update.facts.hand.length);
  assert.match(await page.textContent("[name=trade]"), /^([♙♞♜★].+){3}Trade .+ for \d+ armies/u);
  await click(page, "[name=trade]");
  assert.equal(await page.locator("#hand .card").count(), update.facts.hand.length - 3);
});

test("buying shows the costs, and one kind of unit makes way for another", async (t) => {
  const canBuy = (update) => update.turn > 0 && crossing(update, "place", (it) => it.most >= 4);
  const { link, update } = await server.game("risk/missions", {}, ["human", "random"], canBuy);
  const [page, choice] = [await visit(t, browser, link), canBuy(update)];
  await pick(page, choice);
  assert.match(await page.textContent("#chooser"), /Cavalry costs 3, rolls 2 to 7/);
  await page.getByLabel("Cavalry").fill("1");
  await click(page, "[name=confirm]");
  assert.deepEqual((await posted(page))[0].place.units, { soldiers: choice.most - 3, cavalry: 1, cannons: 0 });
});

test("a bot's turn is followed on the board, and can be skipped", async (t) => {
  const { link } = await server.game("risk/classic", { seats: 4 }, ["human", "rush", "rush", "rush"], offers("end_turn"));
  const page = await visit(t, browser, link, { ...DESKTOP, follow: true });
  await click(page, "[name=end_turn]");
  await page.waitForSelector("#dice .roll:first-child:has-text('Seat 2')");
  assert.match(await page.title(), /^Waiting for Seat/);
  assert.equal(await page.locator("#board .arrow").count(), 1);
  await click(page, "#skip");
  assert.match(await page.title(), /^Your move/);
});

test("a hint is laid out on the board, and played only when asked", async (t) => {
  const { link } = await server.game("battleship/classic", {}, ["human", "random"], offers("fire"));
  const page = await visit(t, browser, link);
  await click(page, "#hint");
  const cell = (await page.getAttribute("#board .chosen", "id")).replace("cell-2-", "");
  assert.deepEqual([await page.textContent("#chooser h3"), await posted(page)], [`Fire at ${cell}`, []]);
  await click(page, "[name=confirm]");
  assert.match(await page.textContent("#log"), new RegExp(`fired at ${cell}`));
});

test("under fog and in teams, the page names partners and is played like any other", async (t) => {
  const settings = { seats: 4, teams: [[1, 3], [2, 4]], fog: true };
  const { link, update } = await server.game("risk/classic", settings, ["human", "rush", "rush", "rush"], offers("attack"));
  const page = await visit(t, browser, link);
  assert.match(await page.textContent("#standings tr"), /you · with Seat 3/);
  await pick(page, crossing(update, "attack"));
  await click(page, "[name=confirm]");
  assert.ok((await page.locator("#dice .die.own").count()) > 0);
});

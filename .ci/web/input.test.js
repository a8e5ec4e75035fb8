// Every place can be reached, and no move is made that the player did not mean.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, click, launch, offers, place, pointOn, posted, ready, serve, settled, visit } from "./support.js";

const browser = await launch();
const server = await serve("0", "7");

/** The second half comes only when the screen has changed under the pointer, which is the worst moment. */
async function double(page, selector) {
  const point = await pointOn(page, selector);
  if (page.isTouch) await page.touchscreen.tap(1, 1);
  else await page.mouse.move(...point);
  // A loaded machine must not turn one gesture into two, so the page's clock stands still.
  await page.evaluate(() => Object.defineProperty(MouseEvent.prototype, "timeStamp", { value: 0, configurable: true }));
  await page.evaluate(() => document.addEventListener("click", () => (window.clicks = (window.clicks ?? 0) + 1)));
  for (const clickCount of [1, 2]) {
    await settled(page);
    if (page.isTouch) await page.touchscreen.tap(...point);
    else await page.mouse.down({ clickCount }).then(() => page.mouse.up({ clickCount }));
  }
  await settled(page);
  assert.equal(await page.evaluate(() => window.clicks), 1, "the second half reaches nothing, whatever lies there");
}

const isPlacing = (update) => update.turn > 0 && offers("place")(update);
const isLastShip = (update) => update.prompt.includes("5 of 5");
const BUTTONS = [
  ["Place", "risk/classic", isPlacing, ["#board .lit", "[name=confirm]"]],
  ["Attack", "risk/classic", offers("attack"), ["#hint", "[name=confirm]"]],
  ["Move in", "risk/classic", (it) => offers("move_in")(it) && it.choices[0].least < it.choices[0].most, ["[name=confirm]"]],
  ["End turn", "risk/classic", offers("end_turn"), ["[name=end_turn]"]],
  ["Trade", "risk/classic", offers("trade"), ["[name=trade]"]],
  ["Roll", "trail/standard", offers("roll"), ["[name=roll]"]],
];

for (const [gesture, options] of [["click", DESKTOP], ...(PHONE.hasTouch ? [["tap", PHONE]] : [])]) {
  for (const [button, name, until, steps] of BUTTONS) {
    test(`a double ${gesture} on ${button} makes one move`, async (t) => {
      const page = await visit(t, browser, (await server.game(name, {}, ["human", "random"], until)).link, options);
      for (const step of steps.slice(0, -1)) await click(page, step);
      await double(page, steps.at(-1));
      assert.equal((await posted(page)).length, 1);
      assert.equal(await page.locator("dialog[open]").count(), 0);
    });
  }

  test(`a double ${gesture} on the last ship of the shared sea does not aim at it`, async (t) => {
    const { link, key } = await server.game("battleship/shared-sea", {}, ["human", "random"]);
    for (let update; !isLastShip((update = await server.api(`seats/${key}?skip=true`))); ) {
      await server.api(`seats/${key}/command`, update.choices.find((it) => it.kind === "place").command);
    }
    const page = await visit(t, browser, link, options);
    if (page.isTouch) await click(page, "#board .lit");
    await double(page, page.isTouch ? "[name=confirm]" : "#board .lit");
    await ready(page);
    assert.deepEqual([(await posted(page)).length, await page.locator(".chosen").count()], [1, 0]);
  });

  test(`a double ${gesture} on Start starts one game, and does nothing in it`, async (t) => {
    const page = await visit(t, browser, server.address, options);
    await settled(page);
    await double(page, "#start");
    await ready(page);
    assert.deepEqual([(await posted(page, "tables")).length, await posted(page), await posted(page, "line")], [1, [], []]);
  });
}

test("a key that is held down makes one move", async (t) => {
  const page = await visit(t, browser, (await server.game("trail/standard", {}, ["human", "random"])).link);
  await page.focus("[name=roll]");
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter").then(() => ready(page));
  assert.equal((await posted(page)).length, 1);
});

const focused = (page) => page.evaluate(() => document.activeElement.id);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key).then(() => settled(page));
}

/** Goes round with one arrow, and checks that it has met every place that is lit. */
async function reachAll(page, arrow) {
  const lit = await page.locator("#board :is(.lit, .chosen)").evaluateAll((all) => all.map((it) => it.id));
  await page.evaluate(() => {
    window.met = [];
    document.onkeyup = () => window.met.push(document.activeElement.id);
  });
  await page.focus("#board [tabindex='0']");
  for (let steps = 0; steps < lit.length; steps++) await page.keyboard.press(arrow);
  assert.ok(lit.length > 0);
  assert.deepEqual((await page.evaluate(() => window.met)).sort(), lit.sort());
}

for (const [name, seats, turn] of [["risk/classic", 6, 0], ["risk/classic", 4, 9], ["risk/missions", 6, 7], ["risk/boxed", 2, 5]]) {
  test(`the arrows reach every lit place in ${name} with ${seats} seats, in turn ${turn}`, async (t) => {
    const until = (update) => update.turn >= turn && (turn === 0 || offers("attack")(update));
    const page = await visit(t, browser, (await server.game(name, { seats }, ["human", ...Array(seats - 1).fill("random")], until)).link);
    await reachAll(page, "ArrowRight");
    await press(page, "Enter");
    await ready(page);
    await reachAll(page, "ArrowLeft");
  });
}

test("the arrows reach a cell whose row and column are spent, and the focus stays after a shot", async (t) => {
  const { link, key } = await server.game("battleship/classic", { size: "6x6", fleet: [4, 4, 4] }, ["human", "random"], offers("fire"));
  for (const cell of ["A3", "B3", "D3", "E3", "F3", "C1", "C2", "C4", "C5", "C6"]) {
    await server.api(`seats/${key}/line`, cell);
    await server.api(`seats/${key}?skip=true`);
  }
  const page = await visit(t, browser, link);
  await reachAll(page, "ArrowRight");
  await press(page, "ArrowDown", "ArrowRight");
  const aimed = await focused(page);
  await press(page, "Enter").then(() => ready(page));
  assert.deepEqual([aimed, await focused(page), (await posted(page)).length], ["cell-2-B2", "cell-2-B2", 1]);
});

test("after a move by keyboard the focus is on its territory, and never on End turn", async (t) => {
  const page = await visit(t, browser, (await server.game("risk/classic", {}, ["human", "random"], isPlacing)).link);
  await press(page, "Tab", "Tab", "Tab", "ArrowRight", "ArrowRight");
  const territory = await focused(page);
  await press(page, "Enter");
  await page.waitForSelector("[name=confirm]:focus");
  await press(page, "Enter");
  await page.waitForSelector("[name=end_turn]");
  assert.equal(await focused(page), territory);
});

test("a ship is placed from either end", async (t) => {
  const page = await visit(t, browser, (await server.game("battleship/classic", { fleet: [3, 2] }, ["human", "random"])).link);
  for (const cell of ["J10", "H10", "A2", "A1"]) await click(page, `#cell-1-${cell}`);
  assert.match(await page.textContent("#log"), /A1 down.*H10 across/);
});

test("a territory is picked by its name, where that lies in the sea", async (t) => {
  const page = await visit(t, browser, (await server.game("risk/classic", { deal: "draft" }, ["human", "random"])).link);
  const { x, y, width, height } = await page.locator("#board text", { hasText: "Japan" }).last().boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2).then(() => settled(page));
  assert.match(await page.textContent("#log"), /Seat 1 claimed Japan/);
});

const isInSight = (page, selector) =>
  page.locator(selector).evaluateAll((all) =>
    all.every((it) => {
      const [box, frame] = [it, it.closest("#board, #controls")].map((it) => it.getBoundingClientRect());
      return box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= Math.min(frame.bottom, innerHeight);
    }),
  );

test("on a phone a battle can be read, and stays in sight with its buttons", async (t) => {
  const { link, update } = await server.game("risk/classic", {}, ["human", "random"], offers("attack"));
  const page = await visit(t, browser, link, PHONE);
  const { source, target } = update.choices.findLast((it) => it.kind === "attack");
  for (const selector of [place(source), place(target), "[name=confirm]"]) await click(page, selector);
  assert.ok(await isInSight(page, "#board .recent .token, #dice .die, #controls button:not([hidden])"));
  const size = (text) => Number(text.getAttribute("font-size")) * text.getScreenCTM().a;
  assert.ok((await page.locator("#board .recent .token text").first().evaluate(size)) >= 16);
  assert.ok((await page.locator("#board text", { hasText: "Japan" }).last().evaluate(size)) >= 11);
});

test("on a phone the board to fire at is in sight, and a tap only aims", { skip: !PHONE.hasTouch }, async (t) => {
  const page = await visit(t, browser, (await server.game("battleship/classic", {}, ["human", "random"], offers("fire"))).link, PHONE);
  assert.ok(await isInSight(page, "#board .lit"));
  assert.ok((await page.locator("#cell-2-E5").boundingBox()).width >= 32);
  for (const cell of ["E5", "G7"]) await click(page, `#cell-2-${cell}`);
  assert.deepEqual(await posted(page), []);
  await click(page, "[name=confirm]");
  assert.deepEqual(await posted(page), [{ fire: { cell: { x: 6, y: 6 } } }]);
});

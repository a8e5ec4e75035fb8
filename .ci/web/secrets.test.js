import assert from "node:assert/strict";
import { test } from "node:test";

import { click, clickOn, launch, serve, start, visit } from "./support.js";

const browser = await launch();
const SEED = "8675309123456789";
const address = await serve(SEED);

const post = (path, body) =>
  fetch(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });

/** Two browsers at one table. The second has only its link. */
async function duel(name, settings) {
  const host = await visit(browser, address);
  await start(host, name, { settings, players: ["human", "human"] });
  const guest = await visit(browser, await host.inputValue("#invitations input"));
  await guest.waitForSelector("#game:not([hidden])");
  return [host, guest];
}

async function heardBy(page) {
  return (await Promise.all(page.traffic)).filter((text) => text !== "null");
}

test("where one seat puts its ships changes nothing that the other is sent", async () => {
  const heard = [];
  for (const cell of [0, 44]) {
    const [host, guest] = await duel("battleship/classic", { fleet: "[3,2]" });
    for (const ship of [0, 11]) {
      await click(host, "#board .source", cell + ship);
      await click(host, "#board .target");
    }
    await guest.waitForSelector("#board .source");
    // A reload drops the bodies that have not been read yet.
    await heardBy(guest);
    await guest.reload().then(() => guest.waitForSelector("#board .source"));
    heard.push({ host: (await heardBy(host)).at(-1), guest: [...new Set(await heardBy(guest))] });
    await Promise.all([host.close(), guest.close()]);
  }
  assert.notEqual(heard[0].host, heard[1].host);
  assert.deepEqual(heard[0].guest, heard[1].guest);
});

test("a seat is sent neither the other's mission or key, nor the seed, nor the record before the end", async () => {
  const [host, guest] = await duel("risk/missions");
  for (let clicks = 0; clicks < 30; clicks++) await Promise.all([clickOn(host, clicks), clickOn(guest, clicks)]);
  const missionsIn = async (page) => {
    const updates = (await heardBy(page)).map(JSON.parse).filter((it) => it.view);
    const events = updates.flatMap((it) => it.events).filter((it) => it.mission_dealt);
    const views = updates.flatMap((it) => it.view.position.missions.flatMap((mission, index) => (mission ? [index + 1] : [])));
    return [...new Set([...events.map((it) => it.mission_dealt.seat), ...views])];
  };
  assert.deepEqual([await missionsIn(host), await missionsIn(guest)], [[1], [2]]);
  const [hostKey, guestKey] = [host, guest].map((page) => new URL(page.url()).hash.slice(1));
  assert.match(guestKey, /^[0-9a-f]{64}$/);
  for (const secret of [SEED, hostKey]) assert.ok(!(await heardBy(guest)).join().includes(secret));

  const record = () => fetch(`${address}api/seats/${guestKey}/record`);
  assert.equal((await record()).status, 403);
  await click(host, "[data-line=resign]");
  await guest.waitForSelector("#record:not([hidden])");
  assert.ok((await (await record()).text()).includes(SEED));
  await Promise.all([host.close(), guest.close()]);
});

test("unknown keys, large requests and too many tables are refused", async () => {
  const own = await serve();
  assert.equal((await fetch(`${own}api/seats/${"0".repeat(64)}`)).status, 404);
  assert.equal((await post(`${own}api/tables`, "x".repeat(300_000))).status, 413);
  const open = (players) => post(`${own}api/tables`, { name: "trail", settings: {}, players });
  assert.equal((await open(["random", "random"])).status, 422);
  for (let table = 0; table < 100; table++) assert.equal((await open(["human", "random"])).status, 200);
  assert.equal((await open(["human", "random"])).status, 503);
});

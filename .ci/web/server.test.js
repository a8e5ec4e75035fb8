// What the server gives to whom, what it keeps, and its limits. These need no browser.

import assert from "node:assert/strict";
import { mkdtemp, readdir, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { serve } from "./support.js";

const SEED = "8675309123456789";
const server = await serve("0", SEED);

/** The keys of a game between two people. */
async function duel(name, settings = {}) {
  const { key: host, update } = await server.game(name, settings, ["human", "human"]);
  const [{ key: invitation }] = update.invitations;
  return { host, invitation, guest: (await server.api(`invitations/${invitation}`, "")).key, watch: update.watch };
}

async function refusal(response) {
  const { error, reason, ...rest } = await (await response).json();
  assert.deepEqual([typeof reason, rest], ["string", {}]);
  return [(await response).status, error];
}

test("where one seat puts its ships changes nothing that the others are sent", async () => {
  const sent = [];
  for (const row of [1, 5]) {
    const { host, guest, watch } = await duel("battleship/classic", { fleet: [3, 2] });
    for (const line of [`A${row} across`, `A${row + 2} across`]) await server.api(`seats/${host}/line`, line);
    sent.push(await Promise.all([host, guest, watch].map(async (key) => ({ ...(await server.api(`seats/${key}`)), watch: "" }))));
  }
  assert.notDeepEqual(sent[0][0], sent[1][0]);
  assert.deepEqual(sent[0].slice(1), sent[1].slice(1));
});

test("nobody is sent another's mission or key, nor the seed, nor the record before the end", async () => {
  const { host, guest, watch } = await duel("risk/missions");
  for (const [key, own] of [[host, [1]], [guest, [2]], [watch, []]]) {
    const update = await server.api(`seats/${key}`);
    assert.deepEqual(update.events.flatMap((it) => it.mission_dealt?.seat ?? []), own);
    assert.deepEqual(update.view.position.missions.flatMap((mission, index) => (mission ? [index + 1] : [])), own);
    for (const secret of [SEED, host, guest]) assert.ok(!JSON.stringify(update).includes(secret));
    assert.deepEqual(await refusal(server.ask(`seats/${key}/record`)), [403, "not_over"]);
  }
  assert.match(guest, /^[0-9a-f]{16}-[0-9a-f]{64}$/);
  assert.deepEqual(await refusal(server.ask(`seats/${watch}/line`, "resign")), [403, "only_watching"]);
  await server.api(`seats/${host}/line`, "resign");
  assert.ok((await (await server.ask(`seats/${guest}/record`)).text()).includes(SEED));
});

test("an invitation is shown only to the host, opens no seat, and survives a bad name but not its use", async () => {
  const { key, update } = await server.game("risk/classic", { seats: 3 }, ["human", "human", "human"]);
  const invitation = update.invitations.find((it) => it.seat === 2).key;
  assert.deepEqual(await refusal(server.ask(`seats/${invitation}`)), [404, "no_such_link"]);
  assert.deepEqual(await refusal(server.ask(`invitations/${invitation}`, "x".repeat(21))), [422, "refused"]);
  const tries = await Promise.all([1, 2].map(() => server.ask(`invitations/${invitation}`, "Bo")));
  assert.deepEqual(tries.map((it) => it.status).sort(), [200, 404]);
  for (const other of [(await tries.find((it) => it.ok).json()).key, update.watch]) {
    assert.deepEqual((await server.api(`seats/${other}`)).invitations, [{ seat: 3, key: null }]);
  }
  assert.deepEqual((await server.api(`seats/${key}`)).invitations, update.invitations.filter((it) => it.seat === 3));
});

test("a request that waits is answered by the first move that its viewer may see", async () => {
  const { host, guest } = await duel("battleship/classic", { fleet: [3, 2] });
  const waiting = server.api(`seats/${guest}?wait=true&cursor=${(await server.api(`seats/${guest}`)).cursor}`);
  for (const line of ["A1 across", "A3 across"]) await server.api(`seats/${host}/line`, line);
  assert.deepEqual((await waiting).events, [{ fleet_deployed: { seat: 1 } }]);
});

test("every error has one shape", async () => {
  const open = (players, settings = {}) => server.ask("tables", { name: "trail", settings, players });
  assert.deepEqual(await refusal(server.ask(`seats/${"0".repeat(64)}`)), [404, "no_such_link"]);
  assert.deepEqual(await refusal(server.ask("tables", "x".repeat(300_000))), [413, "bad_request"]);
  assert.deepEqual(await refusal(server.ask("tables", { name: 3 })), [422, "bad_request"]);
  assert.deepEqual(await refusal(server.ask("tables")), [405, "bad_request"]);
  assert.deepEqual(await refusal(server.ask("nothing")), [404, "bad_request"]);
  assert.deepEqual(await refusal(server.ask("seats/0?wait=maybe")), [400, "bad_request"]);
  assert.deepEqual(await refusal(open(["random", "random"])), [422, "no_person"]);
  assert.deepEqual(await refusal(open(["human", "random"], { dice: 0 })), [422, "bad_settings"]);
});

test("games are saved for their owner alone, outlive a damaged file, and make way once finished", async (t) => {
  const parent = await mkdtemp(`${tmpdir()}/tabletop-`);
  const folder = `${parent}/games`;
  const first = await serve("0", "--save", folder);
  const order = { name: "trail", settings: {}, players: ["human", "human"] };
  const keys = [];
  while (keys.length < 100) keys.push((await first.api("tables", order)).key);
  await first.api(`seats/${keys[0]}/command`, "roll");
  await first.api(`seats/${keys[50]}/line`, "resign");
  const before = await first.api(`seats/${keys[0]}`);
  await first.stop();
  for (const name of [".", ...(await readdir(folder))]) assert.equal((await stat(`${folder}/${name}`)).mode & 0o077, 0);

  await writeFile(`${folder}/damaged.game`, "{");
  const second = await serve("0", "--save", folder);
  t.after(() => second.stop().then(() => rm(parent, { recursive: true })));
  assert.deepEqual(await second.api(`seats/${keys[0]}`), before);
  await second.api("tables", order);
  assert.deepEqual(await refusal(second.ask(`seats/${keys[50]}`)), [404, "no_such_link"]);
  assert.deepEqual(await refusal(second.ask("tables", order)), [503, "full"]);
  assert.equal((await readdir(folder)).length, 101);
});

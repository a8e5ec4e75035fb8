// Choosing a rule set, its settings and the players. The form is made from what the server lists.

import { attempt, byId, label, make, request, showPage, showPicture } from "./common.js";

/**
 * @typedef {{key: string, meaning: string}} Setting
 * @typedef {object} RuleSet
 * @property {string} name
 * @property {Setting[]} settings
 * @property {Record<string, unknown>} defaults
 * @property {string | null} opponent
 * @property {string[]} bots
 * @property {any} schema
 */

/** @returns {Promise<void>} */
export async function openLobby() {
  /** @type {RuleSet[]} */
  const ruleSets = await request("rule-sets");
  const list = /** @type {HTMLSelectElement} */ (byId("rule-set"));
  list.append(...ruleSets.map(({ name }) => new Option(label(name.replace("/", ": ")), name)));
  list.onchange = () => attempt(() => offer(ruleSets[list.selectedIndex]));
  byId("lobby").hidden = false;
  await offer(ruleSets[0]);
}

/**
 * @param {RuleSet} ruleSet
 * @returns {Promise<void>}
 */
async function offer(ruleSet) {
  /** @type {{name: string, settings: Record<string, unknown>}} Only what was changed is sent. */
  const order = { name: ruleSet.name, settings: {} };
  let previews = 0;
  const preview = async () => {
    const number = ++previews;
    byId("order").ariaBusy = "true";
    const { seats, introduction, picture } = await request("preview", order);
    if (number !== previews || /** @type {HTMLSelectElement} */ (byId("rule-set")).value !== order.name) return;
    showPage(byId("introduction"), introduction);
    showPicture(byId("preview"), picture);
    offerPlayers(seats, ruleSet);
    byId("order").ariaBusy = "false";
  };
  const fields = ruleSet.settings.map((setting) => {
    const field = fieldFor(ruleSet, setting);
    field.name = setting.key;
    field.onchange = () => {
      order.settings[setting.key] = jsonOrText(field.value);
      attempt(preview);
    };
    return make("label", {}, label(setting.key), field, make("small", {}, setting.meaning.replaceAll("`", "")));
  });
  byId("settings").replaceChildren(...fields);
  byId("players").replaceChildren();
  byId("order").onsubmit = (event) => {
    event.preventDefault();
    attempt(() => start(order));
  };
  await preview();
}

/**
 * A list if the schema allows only a few values, and otherwise a line of JSON.
 * @param {RuleSet} ruleSet
 * @param {Setting} setting
 * @returns {HTMLSelectElement | HTMLInputElement}
 */
function fieldFor({ schema, defaults }, setting) {
  /** @type {(part: any) => any} */
  const resolve = (part) => (part.$ref ? schema.$defs[part.$ref.split("/").pop()] : part);
  /** @type {(part: any) => unknown[]} */
  const values = (part) =>
    part.type === "boolean" ? [false, true] : (part.enum ?? part.oneOf?.flatMap(values) ?? [part.const]);
  /** @type {(value: unknown) => string} */
  const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));

  const value = text(defaults[setting.key]);
  const allowed = values(resolve(resolve(schema.properties.rules).properties[setting.key]));
  if (allowed.includes(undefined)) return make("input", { type: "text", value, spellcheck: false });
  return make("select", {}, ...allowed.map(text).map((it) => new Option(it, it, false, it === value)));
}

/**
 * @param {string} text
 * @returns {unknown}
 */
function jsonOrText(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/**
 * Keeps one list for each seat: a person in the first, and the usual opponent in the others.
 * @param {number} seats
 * @param {RuleSet} ruleSet
 * @returns {void}
 */
function offerPlayers(seats, { bots, opponent }) {
  const players = byId("players");
  while (players.children.length > seats) players.lastChild?.remove();
  for (let seat = players.children.length + 1; seat <= seats; seat++) {
    const options = [new Option("a person", "human"), ...bots.map((bot) => new Option(`the bot ${bot}`, bot))];
    const list = make("select", { name: `seat-${seat}` }, ...options);
    list.value = (seat > 1 && opponent) || "human";
    players.append(make("label", {}, `Seat ${seat}`, list));
  }
}

/**
 * Takes the first person's seat, and keeps the others' links to pass on.
 * @param {object} order
 * @returns {Promise<void>}
 */
async function start(order) {
  const players = [...byId("players").querySelectorAll("select")].map((list) => list.value);
  const [own, ...others] = await request("tables", { ...order, players });
  sessionStorage.setItem(own.key, JSON.stringify(others));
  location.hash = own.key;
}

// The ways into a game: starting one, taking up an invitation, and going back to an earlier one.

import { byId, make, showPage, showPicture, showScreen } from "./elements.js";
import { fieldFor, labelled } from "./fields.js";
import { attempt, request } from "./requests.js";
import { nameOf, words } from "./words.js";

/** @typedef {(key: string) => Promise<void>} Enter */

const MOST_REMEMBERED = 8;

/** @param {Enter} enter */
export async function openLobby(enter) {
  /** @type {RuleSet[]} */
  const ruleSets = await request("rule-sets");
  const list = /** @type {HTMLSelectElement} */ (byId("rule-set"));
  list.append(...ruleSets.map(({ name }) => new Option(nameOf(name), name)));
  let order = new Order(ruleSets[0]);
  const form = /** @type {HTMLFormElement} */ (byId("order"));
  form.onchange = ({ target }) => {
    if (target === list) order = new Order(ruleSets[list.selectedIndex]);
    if (target instanceof Element && target.closest("#players")) target.toggleAttribute("data-chosen", true);
    else attempt(() => order.preview());
  };
  // Were the rows of players to come only with the press on Start, they would push it from under the pointer.
  byId("seats").oninput = () => attempt(() => order.preview());
  // A field that is out of sight cannot say what is wrong with it.
  form.addEventListener("invalid", () => byId("settings").parentElement?.toggleAttribute("open", true), true);
  onSubmit(form, async () => enter(await order.start()));

  const games = remembered().map(({ key, text }) => make("a", { href: `#${key}` }, text));
  byId("recent").append(...games);
  byId("recent").hidden = games.length === 0;
  showScreen("lobby", words.newGame);
  await order.preview();
}

/**
 * @param {string} key
 * @param {Enter} enter
 */
export async function openInvitation(key, enter) {
  const path = `invitations/${encodeURIComponent(key)}`;
  const { rule_set, seat } = await request(path);
  const name = /** @type {HTMLInputElement} */ (byId("guest-name"));
  byId("invited").textContent = words.invited(nameOf(rule_set), seat);
  onSubmit(byId("guest"), async () => enter((await request(path, { body: name.value })).key));
  showScreen("invitation", nameOf(rule_set));
}

/**
 * @param {HTMLElement} form
 * @param {() => Promise<void>} action It is not begun again while it runs.
 */
function onSubmit(form, action) {
  let isRunning = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isRunning) return;
    isRunning = true;
    await attempt(action);
    isRunning = false;
  };
}

/** @returns {{key: string, text: string}[]} The seats that were last played in this browser. */
function remembered() {
  return JSON.parse(localStorage.getItem("games") ?? "[]");
}

/**
 * @param {string} key
 * @param {string} title
 * @param {string[]} names
 */
export function remember(key, title, names) {
  const games = [{ key, text: `${title} · ${names.join(", ")}` }, ...remembered().filter((it) => it.key !== key)];
  localStorage.setItem("games", JSON.stringify(games.slice(0, MOST_REMEMBERED)));
}

/** The form for one rule set. */
class Order {
  #ruleSet;
  #fields;
  /** Only the answer to the latest preview is shown. */
  static #previews = 0;

  /** @param {RuleSet} ruleSet */
  constructor(ruleSet) {
    const { schema, settings, defaults, name } = (this.#ruleSet = ruleSet);
    const rules = schema.$defs[schema.properties.rules.$ref?.split("/").pop()] ?? schema.properties.rules;
    this.#fields = settings.map(({ key, meaning }) => {
      const field = fieldFor({ schema: rules.properties[key], definitions: schema.$defs, value: defaults[key], name: key });
      const row = labelled(nameOf(key), field, key === "seats" ? "" : words.meaning(name, key, meaning));
      return { key, row, read: field.read, initial: JSON.stringify(field.read()) };
    });
    byId("seats").replaceChildren(...this.#fields.filter(({ key }) => key === "seats").map(({ row }) => row));
    byId("settings").replaceChildren(...this.#fields.filter(({ key }) => key !== "seats").map(({ row }) => row));
  }

  /** Only what was changed is sent, since a preset may go by what is left open. */
  #read() {
    const changed = this.#fields.filter(({ read, initial }) => JSON.stringify(read()) !== initial);
    return { name: this.#ruleSet.name, settings: Object.fromEntries(changed.map(({ key, read }) => [key, read()])) };
  }

  async preview() {
    const [number, body] = [++Order.#previews, this.#read()];
    const isLatest = () => number === Order.#previews;
    byId("order").ariaBusy = "true";
    try {
      // A field that is still being filled in is not yet a mistake.
      if (byId("order").querySelector("textarea:invalid, input:invalid")) return;
      const { seats, introduction, picture } = await request("preview", { body });
      if (!isLatest()) return;
      showPage(byId("introduction"), introduction);
      showPicture(byId("preview"), picture);
      this.#offerPlayers(seats);
    } finally {
      if (isLatest()) byId("order").ariaBusy = "false";
    }
  }

  /**
   * A row for each seat: a person in the first, and the usual opponent in the others. What was chosen is kept.
   * @param {number} seats
   */
  #offerPlayers(seats) {
    const [{ bots, opponent }, players] = [this.#ruleSet, byId("players")];
    while (players.children.length > seats) players.lastChild?.remove();
    for (let seat = players.children.length + 1; seat <= seats; seat++) {
      const name = make("input", { name: `name-${seat}`, placeholder: words.name, ariaLabel: words.name, maxLength: 20 });
      const list = make("label", { className: "field" }, make("span", {}, words.seat(seat)), make("select", { name: `seat-${seat}` }));
      players.append(make("div", { className: "row" }, list, name));
    }
    for (const [index, list] of players.querySelectorAll("select").entries()) {
      const isKept = list.hasAttribute("data-chosen") && ["human", ...bots].includes(list.value);
      const chosen = isKept ? list.value : (index > 0 && opponent) || "human";
      list.replaceChildren(new Option(words.person, "human"), ...bots.map((bot) => new Option(words.bot(nameOf(bot)), bot)));
      list.value = chosen;
    }
  }

  /** @returns {Promise<string>} The key to the first person's seat. */
  async start() {
    // The number of seats may have been typed only just now.
    await this.preview();
    const [players, names] = [byId("players").querySelectorAll("select"), byId("players").querySelectorAll("input")];
    const body = { ...this.#read(), players: [...players].map((it) => it.value), names: [...names].map((it) => it.value) };
    return (await request("tables", { body })).key;
  }
}

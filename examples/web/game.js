// One seat's game. Every move is made from the server's choices, so no rule is known here.

import { Board, placeKey } from "./board.js";
import { attempt, byId, label, make, request, showPage } from "./common.js";

/**
 * @typedef {{name: string, pointer: string, most: number, weight: number}} Amount
 * @typedef {object} Choice
 * @property {string} kind
 * @property {unknown} source
 * @property {unknown} target
 * @property {number} least
 * @property {number} most
 * @property {Amount[]} amounts
 * @property {any} command
 * @property {string} text
 */

const POLL_MILLISECONDS = 700;
const MOST_REPEATS = 500;
const LOG_LINES = 500;

/** @type {(choice: Choice) => string[]} The places that are clicked to make it, in order. */
const clicksOf = ({ source, target }) => [source, target].filter((it) => it !== null).map(placeKey);

export class Game {
  #key;
  #board = new Board((place) => this.#act(() => this.#pick(place)));
  #cursor = "";
  /** @type {string[]} */
  #log = [];
  /** @type {Choice[]} */
  #choices = [];
  /** @type {string[]} The places clicked so far for the next move. */
  #clicked = [];
  /** Requests go one at a time, so that updates come in order. */
  #queue = Promise.resolve();
  #pending = 0;

  /** @param {string} key */
  constructor(key) {
    this.#key = encodeURIComponent(key);
  }

  /** @returns {Promise<void>} */
  async open() {
    await this.#refresh();
    byId("game").hidden = false;
    byId("record").setAttribute("href", `api/seats/${this.#key}/record`);
    this.#invite();
    for (const button of byId("lines").querySelectorAll("button")) {
      const { line = "", confirm: question } = button.dataset;
      button.onclick = () => (!question || confirm(question)) && this.#act(() => this.#say(line));
    }
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#act(() => this.#pick("")));
    setInterval(() => {
      // A poll that fails is tried again, and the next click says why.
      if (this.#pending === 0) this.#queue = this.#queue.then(() => this.#refresh()).catch(() => {});
    }, POLL_MILLISECONDS);
  }

  /**
   * Does what the person asked for. If that took away what had the focus, the next move gets it.
   * @param {() => unknown} action
   * @returns {void}
   */
  #act(action) {
    byId("game").ariaBusy = String(++this.#pending > 0);
    this.#queue = this.#queue.then(async () => {
      await attempt(action);
      const first = byId("chooser").querySelector("button") ?? byId("moves").querySelector("button");
      const isChoosing = byId("chooser").hasChildNodes();
      if (isChoosing || (document.activeElement === document.body && !this.#board.focus())) first?.focus();
      byId("game").ariaBusy = String(--this.#pending > 0);
    });
  }

  /** @returns {Promise<void>} */
  async #refresh() {
    const update = await request(`seats/${this.#key}?cursor=${this.#cursor}`);
    if (!update) return;
    const { seat, view, verdict } = update;
    [this.#cursor, this.#choices, this.#clicked] = [update.cursor, update.choices, []];
    document.title = `${update.title}, seat ${seat}`;
    byId("title").textContent = `${document.title} (${update.players.replaceAll(",", " · ")})`;
    byId("status").textContent =
      verdict ?? (this.#choices.length > 0 ? "Your move" : `Waiting for seat ${view.status.turn}`);
    byId("record").hidden = !verdict;
    showPage(byId("standing"), update.standing);
    showPage(byId("answer"), null);
    if (update.dice.length > 0 || update.first === 0) showDice(update.dice, seat);
    this.#showLog(update.first, update.sentences);
    this.#board.draw(update.picture);
    this.#offer();
  }

  /**
   * @param {number} first
   * @param {string[]} sentences
   * @returns {void}
   */
  #showLog(first, sentences) {
    this.#log = this.#log.slice(0, first).concat(sentences);
    const skipped = Math.max(0, this.#log.length - LOG_LINES);
    const lines = this.#log
      .slice(skipped)
      .map((sentence, index) => make("li", { className: skipped + index >= first ? "new" : "" }, sentence));
    byId("log").replaceChildren(...lines.reverse());
  }

  /** @returns {void} */
  #invite() {
    /** @type {{seat: number, key: string}[]} */
    const others = JSON.parse(sessionStorage.getItem(this.#key) ?? "[]");
    const links = others.map(({ seat, key }) => {
      const link = make("input", { type: "text", readOnly: true, value: new URL(`#${key}`, location.href).href });
      link.onfocus = () => link.select();
      return make("label", {}, `Link for seat ${seat}`, link);
    });
    byId("invitations").replaceChildren(...links);
  }

  /** @returns {Choice[]} Those that start with the places clicked so far. */
  #fitting() {
    return this.#choices.filter((choice) => this.#clicked.every((place, index) => clicksOf(choice)[index] === place));
  }

  /**
   * Marks what can be clicked next, and has a button for each move that needs no click.
   * @returns {void}
   */
  #offer() {
    const step = this.#clicked.length;
    const open = this.#fitting().filter((choice) => clicksOf(choice).length > step);
    /** @type {(isLast: boolean) => Set<string>} */
    const next = (isLast) =>
      new Set(open.map(clicksOf).flatMap((clicks) => ((clicks.length === step + 1) === isLast ? [clicks[step]] : [])));
    this.#board.mark({ source: next(false), target: next(true), chosen: new Set(this.#clicked) });

    const kinds = [...new Set(open.map(({ kind }) => kind.replaceAll("_", " ")))].join(" or ");
    const advice = step > 0 ? `Now pick where to ${kinds}.` : `Pick on the board to ${kinds}.`;
    byId("advice").textContent = kinds && this.#choices.length > 1 ? advice : "";
    const buttons = this.#choices
      .filter((choice) => clicksOf(choice).length === 0 || this.#choices.length === 1)
      .map((choice) => {
        const isAlone = this.#choices.every((other) => other === choice || other.kind !== choice.kind);
        return this.#button(isAlone ? label(choice.kind) : label(choice.text, false), () => this.#choose([choice]));
      });
    byId("moves").replaceChildren(...buttons);
    byId("chooser").replaceChildren();
    if (this.#choices.length === 1 && hasRange(this.#choices[0])) {
      byId("moves").replaceChildren();
      byId("chooser").append(this.#form(this.#choices[0]));
    }
  }

  /**
   * Goes on with a move, starts another from this place, or else drops the one in hand.
   * @param {string} place
   * @returns {Promise<void>}
   */
  async #pick(place) {
    const earlier = this.#clicked;
    for (const clicked of [[...earlier, place], earlier.at(-1) === place ? [] : [place], []]) {
      this.#clicked = clicked;
      if (this.#fitting().length > 0) break;
    }
    this.#offer();
    const complete = this.#fitting().filter((choice) => clicksOf(choice).length === this.#clicked.length);
    if (this.#clicked.length > 0 && complete.length > 0) await this.#choose(complete);
    else if (place && earlier.length === 0 && this.#clicked.length === 0) {
      throw new Error(this.#choices.length > 0 ? "no move starts there: pick a place that is highlighted" : "it is not your move");
    }
  }

  /**
   * Makes a move at once if there is nothing more to ask.
   * @param {Choice[]} choices
   * @returns {Promise<void>}
   */
  async #choose(choices) {
    const [first] = choices;
    const isDuel = clicksOf(first).length === 2 && first.amounts.length > 0;
    if (choices.length === 1 && !hasRange(first) && !isDuel) return this.#send(first.command);
    const odds = make("div", {});
    byId("advice").textContent = "";
    if (this.#clicked.length > 0) byId("moves").replaceChildren();
    byId("chooser").replaceChildren(odds, ...choices.map((choice) => this.#form(choice)));
    showPage(odds, await request(`seats/${this.#key}/line`, `odds ${first.text}`).catch(() => null));
  }

  /**
   * A slider for each amount, and buttons that work while their total is in range.
   * @param {Choice} choice
   * @returns {HTMLElement}
   */
  #form(choice) {
    const command = structuredClone(choice.command);
    const send = this.#button(label(choice.kind), () => this.#send(command));
    send.className = "primary";
    const note = make("p", { className: "alarm" });
    const sliders = choice.amounts.map(({ name, pointer, most, weight }) => {
      const keys = pointer.split("/").slice(1);
      const [last, holder] = [keys.pop() ?? "", keys.reduce((value, key) => value[key], command)];
      const min = choice.amounts.length === 1 ? Math.ceil(choice.least / weight) : 0;
      const slider = make("input", { type: "range", min: String(min), max: String(most), value: holder[last] });
      const shown = make("output", {}, slider.value);
      slider.oninput = () => {
        shown.value = String((holder[last] = slider.valueAsNumber));
        const total = sliders.reduce((sum, it) => sum + it.slider.valueAsNumber * it.weight, 0);
        send.disabled = total < choice.least || total > choice.most;
        note.textContent = send.disabled ? `That comes to ${total}: it must be ${choice.least} to ${choice.most}.` : "";
      };
      return { slider, weight, row: make("label", { hidden: most === 0 }, label(name), slider, shown) };
    });
    const buttons = [send];
    if (clicksOf(choice).length === 2 && this.#choices.length > 1) {
      buttons.push(this.#button("Repeat while possible", () => this.#repeat(choice)));
    }
    if (this.#clicked.length > 0) buttons.push(this.#button("Cancel", () => this.#pick("")));
    return make("div", {}, ...sliders.map(({ row }) => row), note, make("div", { className: "buttons" }, ...buttons));
  }

  /**
   * @param {string} text
   * @param {() => unknown} action
   * @returns {HTMLButtonElement}
   */
  #button(text, action) {
    return make("button", { onclick: () => this.#act(action) }, text);
  }

  /**
   * @param {unknown} command
   * @returns {Promise<void>}
   */
  async #send(command) {
    await request(`seats/${this.#key}/command`, command).finally(() => this.#refresh());
  }

  /**
   * Makes a move again for as long as it is offered.
   * @param {Choice} choice
   * @returns {Promise<void>}
   */
  async #repeat(choice) {
    /** @type {(it: Choice) => string} */
    const name = (it) => [it.kind, ...clicksOf(it)].join();
    for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
      const again = this.#choices.find((other) => name(other) === name(choice));
      if (!again) return;
      await this.#send(again.command);
    }
  }

  /**
   * @param {string} line
   * @returns {Promise<void>}
   */
  async #say(line) {
    const page = await request(`seats/${this.#key}/line`, line);
    await this.#refresh();
    showPage(byId("answer"), page);
  }
}

/**
 * @param {Choice} choice
 * @returns {boolean} Whether there is a count to choose.
 */
function hasRange({ least, most, amounts }) {
  return least < most || amounts.filter((amount) => amount.most > 0).length > 1;
}

/**
 * @param {{seat: number, faces: number[]}[]} rolls
 * @param {number} own
 * @returns {void}
 */
function showDice(rolls, own) {
  const groups = rolls.map(({ seat, faces }) => {
    const dice = faces.map((face) => make("span", { className: seat === own ? "die own" : "die" }, String(face)));
    return make("span", {}, seat === own ? "You" : `Seat ${seat}`, ...dice);
  });
  byId("dice").replaceChildren(...groups);
}

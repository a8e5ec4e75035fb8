// One viewer's game: it shows each update, and sends what the person asks for.

import { Board } from "./board.js";
import { Chooser } from "./chooser.js";
import { Connection } from "./connection.js";
import { byId, cardFace, showPage, showScreen } from "./elements.js";
import { remember } from "./lobby.js";
import { Log, showLinks, showStandings } from "./panels.js";
import { attempt, complain } from "./requests.js";
import { words } from "./words.js";

/** For how long a move is shown before the next: one in a new place, and one that is more of the same. */
const LONG_MILLISECONDS = 900;
const SHORT_MILLISECONDS = 300;

export class Game {
  #key;
  #connection;
  #log = new Log();
  #board = new Board((place, isUnsure) => this.#chooser.pick(place, isUnsure));
  #chooser = new Chooser({
    board: this.#board,
    send: (command) => {
      this.#log.expectOwn();
      return this.#act(() => this.#connection.send("command", command));
    },
    odds: ({ text }) => this.#connection.ask("line", `odds ${text}`).catch(() => null),
    pause: () => (this.#connection.skips ? 0 : SHORT_MILLISECONDS),
  });
  /** The places of the latest move. */
  #recent = "";
  #usesKeys = false;

  /**
   * @param {string} key
   * @param {(why: unknown) => void} leave It is called if the key opens no game.
   */
  constructor(key, leave) {
    this.#key = key;
    this.#connection = new Connection(key, { show: (update) => this.#show(update), leave });
  }

  async open() {
    const connection = this.#connection;
    const say = (/** @type {string} */ line) => connection.send("line", line);
    const actions = {
      rules: async () => answer((await connection.ask("rules")).flat()),
      odds: async () => answer(await connection.ask("line", "odds")),
      hint: async () => this.#chooser.suggest(await connection.ask("hint")),
      undo: () => say("undo"),
      auto: () => say("auto"),
      "set-up": () => say("auto turn").then(() => connection.refresh({ skip: true })),
      resign: () => confirm(words.reallyResign) && say("resign"),
      skip: () => connection.refresh({ skip: true }),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).onclick = () => this.#act(action);
    byId("record").setAttribute("href", connection.address("record"));

    const follow = /** @type {HTMLInputElement} */ (byId("follow"));
    follow.checked = localStorage.getItem("follow") !== "false";
    connection.skips = !follow.checked;
    follow.onchange = () => {
      localStorage.setItem("follow", String(follow.checked));
      connection.skips = !follow.checked;
    };
    for (const type of ["click", "keydown"]) addEventListener(type, (event) => this.#admit(event), true);
    await connection.refresh();
  }

  /** @param {Event} event While a move is on its way, what the screen offers is out of date. */
  #admit(event) {
    const key = event instanceof KeyboardEvent ? event.key : "Enter";
    // A click that a key has made counts no presses.
    this.#usesKeys = event instanceof UIEvent && event.detail === 0;
    const isStop = key === "Escape" || (event.target instanceof Element && event.target.id === "stop");
    if (!isStop && key !== "Enter" && key !== " ") return;
    if (!isStop && byId("game").ariaBusy === "true") return event.stopPropagation();
    complain("");
    if (key === "Escape") this.#chooser.cancel();
    // By then the event has been handled.
    setTimeout(() => this.#keepFocus());
  }

  /**
   * @param {() => unknown} action
   * @returns {Promise<boolean>} Whether it was done.
   */
  async #act(action) {
    byId("game").ariaBusy = "true";
    return attempt(action).finally(() => {
      this.#keepFocus();
      byId("game").ariaBusy = "false";
    });
  }

  /** A move that is being asked about takes the focus. When that is lost, it goes back to the board. */
  #keepFocus() {
    const [focused, form] = [document.activeElement, byId("chooser").firstElementChild];
    const isLost = !focused || focused === document.body || !focused.checkVisibility();
    if (form && !form.hasAttribute("data-seen")) {
      form.toggleAttribute("data-seen");
      /** @type {HTMLElement | null} */ (form.querySelector("button.primary"))?.focus();
    } else if (this.#usesKeys && isLost && !this.#board.focus()) {
      byId("moves").querySelector("button")?.focus({ preventScroll: true });
    }
  }

  /**
   * @param {Update} update
   * @returns {number} For how many milliseconds to show it.
   */
  #show(update) {
    const { seat, standings, waiting_for, verdict } = update;
    const own = standings.find((it) => it.seat === seat);
    // A bot may be standing in for this very seat.
    const isMine = waiting_for.includes(seat ?? 0) && !own?.bot;
    const isBots = waiting_for.some((it) => standings[it - 1].bot);
    const awaited = waiting_for.map((it) => update.names[it - 1]);
    const status = verdict ? update.prompt : isMine ? words.yourMove : words.waitingFor(awaited);

    if (byId("game").hidden && own) remember(this.#key, update.title, update.names);
    showScreen("game", own ? update.title : words.watching(update.title));
    document.title = `${status} · ${update.title}`;
    complain("");
    byId("status").textContent = status;
    byId("prompt").textContent = verdict ?? update.prompt;
    byId("wanted").classList.toggle("mine", isMine || Boolean(own?.has_won));
    byId("hand").replaceChildren(...update.hand.map(cardFace));
    showPage(byId("standing"), update.standing);
    showStandings(update);
    showLinks(update);

    const isPlaying = Boolean(own && !own.out && !verdict);
    const hasShortcut = update.choices.some(({ source, target }) => source === null && target === null);
    byId("set-up").hidden = !isMine || update.turn > 0 || hasShortcut;
    byId("skip").hidden = !own || !isBots || isMine;
    byId("again").hidden = byId("record").hidden = !verdict;
    for (const id of ["hint", "auto"]) byId(id).toggleAttribute("disabled", !isMine);
    for (const id of ["hint", "auto", "odds", "undo", "resign"]) byId(id).hidden = !isPlaying;

    const [earlier, recent] = [this.#recent, this.#log.show(update)];
    this.#recent = recent.join();
    this.#board.draw(update.picture, recent);
    this.#chooser.offer(isMine ? update.choices : [], update.kinds, Boolean(verdict));
    if (isMine) this.#keepFocus();

    if (verdict) return Infinity;
    if (!isBots || !own || this.#connection.skips) return 0;
    return update.turn > 0 && this.#recent !== earlier ? LONG_MILLISECONDS : SHORT_MILLISECONDS;
  }
}

/** @param {Page} page It stays open while the game goes on behind it. */
function answer(page) {
  showPage(byId("answer"), page);
  /** @type {HTMLDialogElement} */ (byId("dialog")).showModal();
}

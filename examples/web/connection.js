// Keeps one game's page up to date. Only one request for an update is open at a time, so they come in order.

import { byId } from "./elements.js";
import { Refusal, complain, request } from "./requests.js";

const RETRY_MILLISECONDS = 2000;

export class Connection {
  #path;
  #listener;
  #cursor = "";
  #polling = new AbortController();
  #timer = 0;
  #isSending = false;
  /** Whether the bots always make all their moves at once. */
  skips = false;

  /**
   * @param {string} key
   * @param {{show: (update: Update) => number, leave: (why: Refusal) => void}} listener `show` says for how
   *   many milliseconds the update should be looked at, before the bots go on.
   */
  constructor(key, listener) {
    this.#path = `seats/${encodeURIComponent(key)}`;
    this.#listener = listener;
    addEventListener("online", () => this.refresh());
    document.addEventListener("visibilitychange", () => this.refresh());
  }

  /** @param {string} what */
  address(what) {
    return `api/${this.#path}/${what}`;
  }

  /**
   * Asks for something that changes nothing.
   * @param {string} what
   * @param {unknown} [body]
   */
  ask(what, body) {
    return request(`${this.#path}/${what}`, { body });
  }

  /**
   * Makes a move, and shows what came of it.
   * @param {"command" | "line"} what
   * @param {unknown} body
   */
  async send(what, body) {
    this.#stop();
    this.#isSending = true;
    try {
      await this.ask(what, body);
    } finally {
      this.#isSending = false;
      await this.refresh();
    }
  }

  /** Shows what is new, and goes on doing so. */
  async refresh({ skip = this.skips, wait = false } = {}) {
    if (this.#isSending) return;
    const signal = this.#stop();
    // A browser has only a few connections for all its tabs, so one that is hidden holds none open.
    const query = { cursor: this.#cursor, skip, wait: wait && !document.hidden };
    const answer = await request(this.#path, { query, signal }).catch((refusal) => refusal);
    if (signal.aborted) return;
    const isLost = answer instanceof Refusal;
    if (isLost && answer.code !== "no_answer") return this.#listener.leave(answer);
    if (byId("offline").hidden === isLost) complain("");
    byId("offline").hidden = !isLost;

    let pause = isLost || document.hidden ? RETRY_MILLISECONDS : 0;
    if (answer && !isLost) [this.#cursor, pause] = [answer.cursor, this.#listener.show(answer)];
    if (pause < Infinity) this.#timer = setTimeout(() => this.refresh({ wait: !isLost }), pause);
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#polling.abort();
    this.#polling = new AbortController();
    return this.#polling.signal;
  }
}

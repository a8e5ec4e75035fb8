// Asking the server, and saying why it refuses.

import { byId } from "./elements.js";
import { capitalised, language, words } from "./words.js";

/** A little longer than the server keeps a request waiting. */
const PATIENCE_MILLISECONDS = 35_000;

export class Refusal extends Error {
  /** @param {{error: string, reason: string}} refusal As the server sends it. */
  constructor({ error, reason }) {
    super(reason);
    this.code = error;
  }
}

/**
 * Gets JSON, or posts it if there is a body.
 * @param {string} path
 * @param {{body?: unknown, query?: object, signal?: AbortSignal}} [options]
 * @returns {Promise<any>}
 */
export async function request(path, { body, query, signal } = {}) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  signal = AbortSignal.any([AbortSignal.timeout(PATIENCE_MILLISECONDS), ...(signal ? [signal] : [])]);
  const address = `api/${path}?${new URLSearchParams({ language, ...query })}`;
  let response, answer;
  try {
    response = await fetch(address, { ...(body === undefined ? {} : post), signal, cache: "no-store" });
    answer = await response.json();
  } catch {
    throw new Refusal({ error: "no_answer", reason: "" });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/** @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) throw error;
  return words.errors[error.code]?.(error.message) ?? capitalised(error.message);
}

/** @param {string} text It stays until the person does something else, or the game moves on. */
export function complain(text) {
  byId("refusal").textContent = text;
}

/**
 * Does something, and shows why if it is refused.
 * @param {() => unknown} action
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function attempt(action) {
  complain("");
  try {
    await action();
    return true;
  } catch (error) {
    complain(explain(error));
    return false;
  }
}

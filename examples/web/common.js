// What the lobby and the game share: requests, and elements made from text.

/**
 * @typedef {{tone: string | object, text: string}[]} Spans
 * @typedef {{head: Spans, text: Spans, is_prose: boolean}[]} Page
 */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * Text among the children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * Gets JSON, or posts it if there is a body. A refusal is thrown with the server's reason.
 * @param {string} path
 * @param {unknown} [body]
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const post = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}`, body === undefined ? {} : post).catch(() => {
    throw new Error("the server does not answer");
  });
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => ({ reason: response.statusText }));
  throw new Error(refusal.reason);
}

/**
 * Does something, and shows why if it fails.
 * @param {() => unknown} action
 * @returns {Promise<void>}
 */
export async function attempt(action) {
  byId("refusal").textContent = "";
  try {
    await action();
  } catch (error) {
    byId("refusal").textContent = label(error instanceof Error ? error.message : String(error), false);
  }
}

/**
 * Text with a capital, and by default with spaces for the underscores of a key.
 * @param {string} text
 * @returns {string}
 */
export function label(text, isKey = true) {
  return text.charAt(0).toUpperCase() + (isKey ? text.slice(1).replaceAll("_", " ") : text.slice(1));
}

/**
 * @param {HTMLElement} parent
 * @param {Page | null} page
 * @returns {void}
 */
export function showPage(parent, page) {
  const lines = (page ?? []).map((line) => {
    const spans = [...line.head, ...line.text].map(({ tone, text }) =>
      make("span", { className: typeof tone === "string" ? tone : Object.keys(tone).join() }, text),
    );
    return make("p", { className: line.is_prose ? "" : "drawn" }, ...spans);
  });
  parent.replaceChildren(...lines);
}

/**
 * @param {HTMLElement} parent
 * @param {string | null} svg
 * @returns {void}
 */
export function showPicture(parent, svg) {
  parent.replaceChildren(svg ? new DOMParser().parseFromString(svg, "image/svg+xml").documentElement : "");
}

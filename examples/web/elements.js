// Elements made from what the server sends. Text always stays text.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no ${id}`);
  return found;
}

/**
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
 * @param {string} id The one `main` to show.
 * @param {string} title
 */
export function showScreen(id, title) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  document.title = byId("title").textContent = title;
}

/**
 * @param {HTMLElement} parent
 * @param {Page | null} page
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
 */
export function showPicture(parent, svg) {
  parent.replaceChildren(svg ? new DOMParser().parseFromString(svg, "image/svg+xml").documentElement : "");
}

/** @param {Card} card */
export function cardFace({ symbol, label, detail }) {
  const picture = make("span", { className: "symbol", ariaHidden: "true" }, symbol);
  return make("span", { className: "card" }, picture, make("strong", {}, label), make("span", {}, detail ?? ""));
}

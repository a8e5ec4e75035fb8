// Steps through a game. The page holds the first picture, and what each move says and changes.

/**
 * An element: its tag, attributes, text and children.
 * @typedef {[string, Record<string, string>, string, Tree[]]} Tree
 */
/**
 * A change to the element that a list of child indexes leads to: its new text; an attribute's new
 * value; or, from one index, so many children to remove and those to put in their place.
 * @typedef {[number[], string] | [number[], string, string] | [number[], number, number, Tree[]]} Change
 */
/**
 * A move's sentences and changes.
 * @typedef {[string[], Change[]]} Step
 */

const SVG = "http://www.w3.org/2000/svg";
const EARLIER_STEPS = 12;
const MILLISECONDS_A_STEP = 400;
const MOST_ZOOM = 8;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const picture = byId("picture");
const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const playLabel = byId("play").textContent;
/** @type {Step[]} */
const steps = JSON.parse(byId("steps").textContent ?? "");
const last = steps.length - 1;

/**
 * For each step taken, what takes its changes back.
 * @type {(() => void)[][]}
 */
const taken = [];
let timer = 0;
let zoom = 1;

/**
 * @param {Tree} tree
 * @returns {Element}
 */
function build([tag, attributes, text, children]) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(text, ...children.map(build));
  return element;
}

/**
 * Puts elements in the place of so many children, and gives those.
 * @param {Element} parent
 * @param {number} start
 * @param {number} count
 * @param {Element[]} added
 */
function splice(parent, start, count, added) {
  const removed = [...parent.children].slice(start, start + count);
  for (const child of removed) child.remove();
  const next = parent.children.item(start);
  for (const child of added) parent.insertBefore(child, next);
  return removed;
}

/**
 * Makes a change, and gives what takes it back.
 * @param {Change} change
 * @returns {() => void}
 */
function make(change) {
  /** @type {Element} */
  let element = picture;
  for (const index of change[0]) element = /** @type {Element} */ (element.children.item(index));
  if (change.length === 2) {
    const old = element.textContent;
    element.textContent = change[1];
    return () => (element.textContent = old);
  }
  if (change.length === 3) {
    const [, name, value] = change;
    const old = element.getAttribute(name) ?? "";
    element.setAttribute(name, value);
    return () => element.setAttribute(name, old);
  }
  const [, start, count, trees] = change;
  const removed = splice(element, start, count, trees.map(build));
  return () => splice(element, start, trees.length, removed);
}

/** @param {Step} step */
function told([sentences]) {
  const block = document.createElement("div");
  for (const sentence of sentences) {
    block.appendChild(document.createElement("p")).textContent = sentence;
  }
  return block;
}

/** @param {number} wanted */
function show(wanted) {
  const at = Math.max(0, Math.min(last, wanted));
  for (const [, changes] of steps.slice(taken.length + 1, at + 1)) taken.push(changes.map(make));
  for (const undo of taken.splice(at).flat().reverse()) undo();
  slider.value = String(at);
  byId("count").textContent = `${at} / ${last}`;
  byId("sentences").replaceChildren(...steps.slice(at, at + 1).map(told));
  const earlier = steps.slice(Math.max(0, at - EARLIER_STEPS), at);
  byId("earlier").replaceChildren(...earlier.reverse().map(told));
  if (at === last) pause();
}

function pause() {
  window.clearInterval(timer);
  timer = 0;
  byId("play").textContent = playLabel;
}

function playOrPause() {
  if (timer) return pause();
  if (taken.length === last) show(0);
  timer = window.setInterval(() => show(taken.length + 1), MILLISECONDS_A_STEP);
  byId("play").textContent = byId("play").dataset.pause ?? "";
}

/** @param {number} count */
function skip(count) {
  pause();
  show(taken.length + count);
}

const leap = Math.ceil(last / 10);
const SKIPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowRight", 1],
  ["PageUp", -leap],
  ["PageDown", leap],
  ["Home", -last],
  ["End", last],
]);

document.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const count = SKIPS.get(event.key);
  if (count !== undefined) skip(count);
  else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) playOrPause();
  else return;
  event.preventDefault();
});
slider.addEventListener("input", () => skip(slider.valueAsNumber - taken.length));
byId("back").addEventListener("click", () => skip(-1));
byId("next").addEventListener("click", () => skip(1));
byId("play").addEventListener("click", playOrPause);
byId("zoom").addEventListener("click", () => {
  zoom = zoom < MOST_ZOOM ? zoom * 2 : 1;
  picture.style.setProperty("--zoom", String(zoom));
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = picture;
  picture.scrollTo((scrollWidth - clientWidth) / 2, (scrollHeight - clientHeight) / 2);
});

slider.max = String(last);
show(0);

// The picture, with the places that can be chosen marked for the mouse and the keyboard.

import { byId, showPicture } from "./common.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * A place's JSON in one spelling, whatever the order of its keys.
 * @param {unknown} place
 * @returns {string}
 */
export function placeKey(place) {
  const isObject = typeof place === "object" && place !== null && !Array.isArray(place);
  return JSON.stringify(isObject ? Object.entries(place).sort() : place);
}

export class Board {
  #root = byId("board");
  /** The id of the place that the Tab key comes to. The arrow keys move on from there. */
  #current = "";

  /** @param {(place: string) => void} pick */
  constructor(pick) {
    /** @type {(event: Event) => SVGElement | null} */
    const placeOf = ({ target }) => (target instanceof Element ? target.closest("[data-place]") : null);
    this.#root.onclick = (event) => {
      const place = placeOf(event);
      this.#current = place?.id ?? this.#current;
      pick(place ? keyOf(place) : "");
    };
    this.#root.onkeydown = (event) => {
      const place = placeOf(event);
      if (place && event.key in ARROWS) this.#step(place, ARROWS[event.key]);
      else if (place && (event.key === "Enter" || event.key === " ")) pick(keyOf(place));
      else return;
      event.preventDefault();
    };
    byId("zoom").onclick = () => (byId("zoom").ariaPressed = String(this.#root.classList.toggle("zoomed")));
  }

  /**
   * @param {string | null} svg
   * @returns {void}
   */
  draw(svg) {
    showPicture(this.#root, svg);
  }

  /**
   * @param {{source: Set<string>, target: Set<string>, chosen: Set<string>}} marks
   * @returns {void}
   */
  mark(marks) {
    this.#root.classList.toggle("narrowed", marks.chosen.size > 0);
    for (const place of this.#places("[data-place]")) {
      for (const [mark, keys] of Object.entries(marks)) place.classList.toggle(mark, keys.has(keyOf(place)));
      place.removeAttribute("tabindex");
    }
    const live = this.#live();
    const current = live.find(({ id }) => id === this.#current) ?? live[0];
    for (const place of live) Object.assign(place, { role: "button", tabIndex: place === current ? 0 : -1 });
  }

  /** @returns {boolean} Whether there was a place to go to. */
  focus() {
    const current = this.#live().find(({ tabIndex }) => tabIndex === 0);
    current?.focus({ preventScroll: true });
    return current !== undefined;
  }

  /**
   * Goes to the nearest live place in a direction, and keeps to a straight line where it can.
   * @param {SVGElement} from
   * @param {[number, number]} direction
   * @returns {void}
   */
  #step(from, [right, down]) {
    const [fromX, fromY] = centre(from);
    const ahead = this.#live().flatMap((place) => {
      const [x, y] = centre(place);
      const along = (x - fromX) * right + (y - fromY) * down;
      const across = Math.abs((x - fromX) * down + (y - fromY) * right);
      return along > 1 ? [{ place, cost: along + 3 * across }] : [];
    });
    const next = ahead.sort((one, other) => one.cost - other.cost)[0]?.place;
    if (!next) return;
    [from.tabIndex, next.tabIndex, this.#current] = [-1, 0, next.id];
    next.focus();
  }

  /** @returns {SVGElement[]} */
  #live() {
    return this.#places(".source, .target, .chosen");
  }

  /**
   * @param {string} selector
   * @returns {SVGElement[]}
   */
  #places(selector) {
    return [...this.#root.querySelectorAll(selector)].filter((it) => it instanceof SVGElement);
  }
}

/**
 * @param {SVGElement} place
 * @returns {string}
 */
function keyOf(place) {
  return placeKey(JSON.parse(place.dataset.place ?? "null"));
}

/**
 * @param {SVGElement} place
 * @returns {[number, number]}
 */
function centre(place) {
  const { x, y, width, height } = place.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

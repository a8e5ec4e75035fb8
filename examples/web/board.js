// The picture, with the places that can be picked lit for the pointer and the keyboard.

import { byId, showPicture } from "./elements.js";
import { Zoom } from "./zoom.js";

/** A finger may miss a place that is smaller than this. */
const FINGER_PIXELS = 44;

/** @param {unknown} place Its JSON gets one spelling, whatever the order of its keys. */
export function placeKey(place) {
  const isObject = typeof place === "object" && place !== null && !Array.isArray(place);
  return JSON.stringify(isObject ? Object.entries(place).sort() : place);
}

export class Board {
  #root = byId("board");
  #zoom = new Zoom(this.#root);
  /** The id of the place that the Tab key comes to. The arrow keys move on from there. */
  #current = "";

  /** @param {(place: string, isUnsure: boolean) => void} pick It gets `""` for a click beside every place. */
  constructor(pick) {
    let isTouch = false;
    /** @type {(event: Event) => SVGElement | null} */
    const placeOf = ({ target }) => (target instanceof Element ? target.closest(".place") : null);
    this.#root.onpointerdown = (event) => (isTouch = event.pointerType === "touch");
    this.#root.onclick = (event) => {
      const place = placeOf(event);
      if (!place) return pick("", false);
      const { width, height } = place.getBoundingClientRect();
      this.#current = place.id;
      pick(keyOf(place), isTouch && Math.min(width, height) < FINGER_PIXELS);
    };
    this.#root.onkeydown = (event) => {
      const place = placeOf(event);
      if (place && event.key.startsWith("Arrow")) this.#step(place, event.key);
      else if (place && (event.key === "Enter" || event.key === " ")) pick(keyOf(place), false);
      else return;
      event.preventDefault();
    };
  }

  /**
   * @param {string | null} svg
   * @param {string[]} recent The ids of the places where something has just happened, from first to last.
   */
  draw(svg, recent) {
    const { scrollLeft, scrollTop } = this.#root;
    const hadFocus = this.#root.contains(document.activeElement);
    showPicture(this.#root, svg);
    this.#zoom.scale();
    this.#root.scrollTo(scrollLeft, scrollTop);
    const places = recent.flatMap((id) => this.#places(`#${CSS.escape(id)}`));
    for (const place of places) place.classList.add("recent");
    if (places.length === 2) drawArrow(places[0], places[1]);
    if (hadFocus) this.focus();
  }

  /** @param {{lit: Set<string>, hostile: Set<string>, chosen: Set<string>}} marks The keys of places, by class. */
  mark(marks) {
    this.#root.classList.toggle("choosing", marks.lit.size + marks.chosen.size > 0);
    this.#root.classList.toggle("narrowed", marks.chosen.size > 0);
    for (const place of this.#places("[data-place]")) {
      for (const [mark, keys] of Object.entries(marks)) place.classList.toggle(mark, keys.has(keyOf(place)));
      place.role = place.matches(".lit, .chosen") ? "button" : null;
    }
    this.#makeCurrent();
    // What has just happened stays in sight if the next move can start there.
    const subjects = [".chosen, .lit", ".lit.recent", ".lit", ".recent"].slice(marks.chosen.size > 0 ? 0 : 1);
    this.#zoom.show(subjects.map((it) => this.#places(it)).find((it) => it.length > 0) ?? []);
  }

  /** @returns {boolean} Whether there was a place to go to. */
  focus() {
    const current = this.#makeCurrent();
    current?.focus({ preventScroll: true });
    return current !== undefined;
  }

  /** A place that is no longer lit stays current, so that the focus stays where a move was made. */
  #makeCurrent() {
    const [places, [first]] = [this.#places(".place"), this.#places(".lit, .chosen")];
    const current = places.find(({ id, dataset }) => id === this.#current && (dataset.place || !first)) ?? first;
    const hadFocus = this.#root.contains(document.activeElement);
    current?.setAttribute("tabindex", "0");
    if (hadFocus) current?.focus({ preventScroll: true });
    for (const place of places) if (place !== current) place.removeAttribute("tabindex");
    this.#current = current?.id ?? this.#current;
    return current;
  }

  /**
   * Up and down go to the nearest lit place. Left and right go round all of them, so none is out of reach.
   * @param {SVGElement} from
   * @param {string} key
   */
  #step(from, key) {
    const sign = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
    const spots = [...new Set([from, ...this.#places(".lit, .chosen")])].map((place) => ({ place, ...measure(place) }));
    const [here] = spots;
    let next;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      // A grid is gone through by rows, and a map from west to east.
      const isGrid = spots.every(({ width }) => Math.abs(width - here.width) < 1);
      spots.sort((a, b) => (isGrid && Math.abs(a.y - b.y) > 1 ? a.y - b.y : a.x - b.x || a.y - b.y));
      next = spots.at((spots.indexOf(here) + sign) % spots.length);
    } else {
      const cost = (/** @type {typeof here} */ { x, y }) => Math.abs(y - here.y) + 3 * Math.abs(x - here.x);
      [next] = spots.filter(({ y }) => (y - here.y) * sign > 1).sort((a, b) => cost(a) - cost(b));
    }
    this.#current = (next ?? here).place.id;
    this.#zoom.show([(next ?? here).place]);
    this.focus();
  }

  /** @param {string} selector */
  #places(selector) {
    return [...this.#root.querySelectorAll(selector)].filter((it) => it instanceof SVGElement);
  }
}

/** @param {SVGElement} place */
function keyOf(place) {
  return placeKey(JSON.parse(place.dataset.place ?? "null"));
}

/**
 * @param {SVGElement} place
 * @param {string} part
 * @returns {{x: number, y: number, width: number}} The centre and the width of that part, in the picture's units.
 */
function measure(place, part = ".shape") {
  const shape = /** @type {SVGGraphicsElement} */ (place.querySelector(part) ?? place);
  const { x, y, width, height } = shape.getBBox();
  const toPicture = place.ownerSVGElement?.getScreenCTM()?.inverse().multiply(shape.getScreenCTM() ?? undefined);
  const centre = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(toPicture);
  return { x: centre.x, y: centre.y, width };
}

/**
 * @param {SVGElement} from
 * @param {SVGElement} to
 */
function drawArrow(from, to) {
  const [start, end] = [from, to].map((place) => measure(place, ".token"));
  const [across, down] = [end.x - start.x, end.y - start.y];
  const arrow = document.createElementNS("http://www.w3.org/2000/svg", "path");
  arrow.setAttribute("class", "arrow");
  arrow.setAttribute("d", `M20-3H${Math.max(20, Math.hypot(across, down) - 36)}v-7l16 10-16 10v-7H20z`);
  arrow.setAttribute("transform", `translate(${start.x} ${start.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`);
  from.ownerSVGElement?.append(arrow);
}

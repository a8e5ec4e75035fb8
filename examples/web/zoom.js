// Keeps a picture large enough to read, and what matters in it in sight.

import { byId } from "./elements.js";
import { words } from "./words.js";

/** In pixels for each of the picture's units. A picture starts zoomed if it would be too small to read, or on a phone to tap. */
const READING_SCALE = 0.42;
const TAPPING_SCALE = 0.56;
const CLOSE_SCALE = 0.66;
const PHONE_PIXELS = 600;
const MARGIN_PIXELS = 24;

export class Zoom {
  #frame;
  /** @type {boolean | undefined} What the person has asked for. */
  #wish;
  /** @type {Element[]} */
  #subject = [];

  /** @param {HTMLElement} frame It holds the picture, and scrolls. */
  constructor(frame) {
    this.#frame = frame;
    byId("zoom").onclick = () => {
      this.#wish = !frame.classList.contains("zoomed");
      this.show(this.#subject);
    };
    new ResizeObserver(() => this.show(this.#subject)).observe(frame, { box: "border-box" });
  }

  /** @param {Element[]} subject The places to bring into sight. If they do not fit, one of them is. */
  show(subject) {
    this.#subject = subject;
    this.scale();
    const frame = this.#frame.getBoundingClientRect();
    const boxes = subject.map((it) => it.getBoundingClientRect());
    if (boxes.length === 0) return;
    const [left, top] = [Math.min(...boxes.map((it) => it.left)), Math.min(...boxes.map((it) => it.top))];
    const [right, bottom] = [Math.max(...boxes.map((it) => it.right)), Math.max(...boxes.map((it) => it.bottom))];
    const all = new DOMRect(left, top, right - left, bottom - top);
    const distance = (/** @type {DOMRect} */ box) => Math.hypot(...offset(box, frame));
    const fits = all.width <= frame.width;
    this.#frame.scrollBy(...offset(fits ? all : boxes.sort((a, b) => distance(a) - distance(b))[0], frame));
  }

  scale() {
    const picture = this.#frame.querySelector("svg");
    if (!picture) return;
    const { width } = picture.viewBox.baseVal;
    const fit = this.#frame.offsetWidth / width;
    const smallest = this.#frame.offsetWidth < PHONE_PIXELS ? TAPPING_SCALE : READING_SCALE;
    const isZoomed = this.#frame.classList.toggle("zoomed", this.#wish ?? fit < smallest);
    picture.style.width = isZoomed ? `${width * Math.max(CLOSE_SCALE, fit * 1.65)}px` : "";
    byId("zoom").textContent = isZoomed ? words.zoomOut : words.zoomIn;
  }
}

/**
 * @param {DOMRect} box
 * @param {DOMRect} frame
 * @returns {[number, number]} The least scrolling that brings the box into the frame.
 */
function offset(box, frame) {
  /** @type {(start: number, end: number) => number} From how far it sticks out at either side. */
  const along = (start, end) => {
    const margin = Math.min(MARGIN_PIXELS, (start - end) / 2);
    // What is larger than the frame is left alone while it fills it.
    if (margin < 0) return start > 0 ? start : Math.min(0, end);
    return Math.min(0, start - margin) + Math.max(0, end + margin);
  };
  return [along(box.left - frame.left, box.right - frame.right), along(box.top - frame.top, box.bottom - frame.bottom)];
}

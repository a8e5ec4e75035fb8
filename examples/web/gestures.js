// One gesture makes one move. After a first click another button may lie under the pointer, so the
// rest of a double click, a double tap or a key that is held down must reach nothing.

const DOUBLE_TAP_MILLISECONDS = 500;
const DOUBLE_TAP_PIXELS = 24;

export function guardGestures() {
  let isTouch = false;
  let last = { x: 0, y: 0, timeStamp: -Infinity };
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);

  /** @param {MouseEvent} click Not every browser counts taps as it counts clicks. */
  const isSecond = ({ detail, x, y, timeStamp }) => {
    const isNear = Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    const isSoon = timeStamp - last.timeStamp < DOUBLE_TAP_MILLISECONDS;
    last = { x, y, timeStamp };
    return detail > 1 || (isTouch && detail > 0 && isNear && isSoon);
  };
  addEventListener("click", (event) => isSecond(event) && drop(event), true);
  addEventListener("keydown", (event) => event.repeat && ["Enter", " "].includes(event.key) && drop(event), true);
}

/** @param {Event} event Fields and the buttons that step a count are meant to be used in quick succession. */
function drop(event) {
  if (event.target instanceof Element && event.target.closest("input, textarea, label, .step")) return;
  event.preventDefault();
  event.stopPropagation();
}

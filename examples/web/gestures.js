// One gesture makes one move. After a first click another button may lie under the pointer, so the
// rest of a double click, a double tap or a key that is held down must reach nothing.

const DOUBLE_MILLISECONDS = 500;
/** How far apart the two halves may land. */
const FINGER_PIXELS = 24;
const MOUSE_PIXELS = 5;

export function guardGestures() {
  let isTouch = false;
  let last = { x: 0, y: 0, timeStamp: -Infinity, field: fieldOf(null) };
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType !== "mouse"), true);

  /** @param {MouseEvent} click Its `detail` is the browser's count, which may miss a double one, and is 0 for a key. */
  const isSecond = ({ detail, x, y, timeStamp, target }) => {
    const isNear = Math.hypot(x - last.x, y - last.y) < (isTouch ? FINGER_PIXELS : MOUSE_PIXELS);
    const isSoon = timeStamp - last.timeStamp < DOUBLE_MILLISECONDS;
    const isSameField = last.field !== null && last.field === fieldOf(target);
    last = { x, y, timeStamp, field: fieldOf(target) };
    return !isSameField && (detail > 1 || (detail > 0 && isNear && isSoon));
  };
  /** @param {KeyboardEvent} press */
  const isHeld = ({ repeat, key, target }) => repeat && (key === "Enter" || (key === " " && !fieldOf(target)));
  addEventListener("click", (event) => isSecond(event) && drop(event), true);
  addEventListener("keydown", (event) => isHeld(event) && drop(event), true);
}

/** @param {EventTarget | null} target Fields, and the buttons that step a count, are meant to be used in quick succession. */
function fieldOf(target) {
  return target instanceof Element ? (target.closest("label, .amount") ?? target.closest("input, textarea, .step")) : null;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopPropagation();
}

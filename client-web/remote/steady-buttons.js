/* global dropEvent, steadyHeights */
/* exported setEnabled, steadyButtons, ignoreStrayTaps */
"use strict";

// Longer than a double tap, and than it takes to stop a finger that is on its way.
const SETTLE_MS = 800;
const DOUBLE_TAP = { ms: 500, pixels: 24 };

/** @type {WeakMap<HTMLElement, {identity: string, settled: number}>} */
const buttonsSeen = new WeakMap();
/** @type {WeakSet<HTMLElement>} */
const buttonsOff = new WeakSet();
let settleTimer = 0;

// Takes effect with `steadyButtons`.
/** @param {HTMLElement} button @param {boolean} enabled */
function setEnabled(button, enabled) {
  if (enabled) buttonsOff.delete(button);
  else buttonsOff.add(button);
}

// Where a button is and what it does: its words, or the `data-about` that tells two of the same words apart.
/** @param {HTMLElement} button */
function identityOf(button) {
  if (button.offsetParent === null) return "hidden";
  const panel = button.closest("footer, #question");
  const scrolled = panel ? panel.scrollTop : scrollY;
  return [Math.round(button.getBoundingClientRect().top + scrolled), button.dataset.text, button.dataset.about].join();
}

// A button that has just appeared, moved or changed its meaning takes no tap: that tap was meant for something else.
// `trusted` is for a page that nobody can have been aiming at.
function steadyButtons(trusted = false) {
  steadyHeights();
  const now = performance.now();
  let settling = false;
  for (const button of Array.from(document.querySelectorAll("button"))) {
    const identity = identityOf(button);
    let seen = buttonsSeen.get(button);
    if (!seen || seen.identity !== identity) {
      seen = { identity, settled: trusted ? now : now + SETTLE_MS };
      buttonsSeen.set(button, seen);
    }
    const unsettled = now < seen.settled;
    const isOff = buttonsOff.has(button) || button.matches(":disabled");
    // Not `disabled`, which would take the keyboard's focus from a button whenever it has been pressed.
    button.setAttribute("aria-disabled", String(unsettled || isOff));
    if (unsettled) settling = true;
  }
  clearTimeout(settleTimer);
  if (settling) settleTimer = setTimeout(() => steadyButtons(), SETTLE_MS / 8);
}

// Drops a tap on a button that takes none, and the second of a double tap: the first may close a question or the
// footer, and the second would land on whatever was under it.
function ignoreStrayTaps() {
  let last = { x: 0, y: 0, time: -Infinity };
  /** @param {MouseEvent} event */
  const filter = (event) => {
    if (/** @type {Element} */ (event.target).closest("[aria-disabled=true]")) return dropEvent(event);
    // A keyboard or a screen reader clicks at no place.
    if (event.detail === 0) return;
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP.pixels;
    if (near && event.timeStamp - last.time < DOUBLE_TAP.ms) dropEvent(event);
    last = { x: event.clientX, y: event.clientY, time: event.timeStamp };
  };
  addEventListener("click", filter, { capture: true });
}

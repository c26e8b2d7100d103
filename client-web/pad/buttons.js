/* global CHORD_MS, FLICK_MS, Gestures, byId, watchGamepads */
/* exported watchButtons */
"use strict";

// Feeds the browser's events to the gestures.
/** @param {(mask: number) => void} changed */
function watchButtons(changed) {
  // By position, so that the keys in WASD's place steer on any layout.
  /** @type {Record<string, number>} */
  const KEYS = { ArrowUp: 1, KeyW: 1, ArrowDown: 2, KeyS: 2, ArrowLeft: 4, KeyA: 4, ArrowRight: 8, KeyD: 8, Space: 16 };
  const surface = byId("keys");
  let gestures = new Gestures();
  let reported = 0;
  let chordTimer = 0;
  let flickTime = -Infinity;
  let isFocusByMouse = false;

  /** @param {number} now */
  function report(now) {
    clearTimeout(chordTimer);
    if (now < gestures.chord.until) chordTimer = setTimeout(report, gestures.chord.until - now, now + CHORD_MS);
    if (gestures.mask(now) === reported) return;
    reported = gestures.mask(now);
    changed(reported);
  }

  /** @param {string} id @param {number} mask @param {number} now */
  function hold(id, mask, now) {
    gestures.hold(id, mask, now);
    report(now);
  }

  /** @param {number} mask @param {number} now */
  function tap(mask, now) {
    hold("tap", mask, now);
    hold("tap", 0, now);
  }

  function releaseAll() {
    gestures = new Gestures();
    report(0);
  }

  /** @param {string} id @param {Event} event @param {Touch | MouseEvent} point */
  function follow(id, { type, timeStamp: now }, point) {
    const { left, top, width, height } = surface.getBoundingClientRect();
    const [x, y] = [point.clientX - left - width / 2, point.clientY - top - height / 2];
    const cheer = byId("cheer");
    const spot = { x, y, onCheer: Math.hypot(x / cheer.offsetWidth, y / cheer.offsetHeight) <= 0.5 };
    let flick = 0;
    if (/start|down/.test(type)) gestures.touch(id, spot, now);
    else if (/move/.test(type)) gestures.move(id, spot, now);
    else flick = gestures.lift(id, spot, now);
    report(now);
    if (!flick || type === "touchcancel") return;
    flickTime = now;
    tap(flick, now);
  }

  // Touch events and not pointer events, since only they can stop Safari's zoom and magnifier.
  /** @param {Event} event */
  function onTouch(event) {
    if (event.cancelable) event.preventDefault();
    for (const touch of Array.from(/** @type {TouchEvent} */ (event).changedTouches))
      follow(`touch${touch.identifier}`, event, touch);
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"])
    surface.addEventListener(type, onTouch, { passive: false });

  /** @param {MouseEvent} event */
  function onMouse(event) {
    if (event.button === 0) follow("mouse", event, event);
  }
  surface.addEventListener("mousedown", onMouse);
  addEventListener("mousemove", onMouse);
  addEventListener("mouseup", onMouse);
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader, a switch or Enter clicks without a press, or with one at any place. The click that ends a mouse's
  // flick would undo it.
  surface.addEventListener("click", (event) => {
    if (event.timeStamp - flickTime > FLICK_MS) tap(maskOfButton(event), event.timeStamp);
  });

  /** @param {Event} event */
  function maskOfButton({ target }) {
    return Number(/** @type {HTMLElement} */ (target).dataset.mask) || 0;
  }

  // Space cheers, but presses the button that the keyboard has gone to.
  /** @param {KeyboardEvent} event */
  function maskOfKey(event) {
    const { code, target } = event;
    if (target instanceof HTMLInputElement || surface.offsetWidth === 0) return 0;
    return code === "Space" && target instanceof HTMLButtonElement && !isFocusByMouse
      ? maskOfButton(event)
      : KEYS[code];
  }

  addEventListener("mousedown", () => (isFocusByMouse = true));

  addEventListener("keydown", (event) => {
    // macOS reports no release of a key while Cmd is down.
    if (event.ctrlKey || event.altKey || event.metaKey) return releaseAll();
    if (event.key === "Tab") isFocusByMouse = false;
    const mask = maskOfKey(event);
    if (!mask) return;
    event.preventDefault();
    hold(event.code, mask, event.timeStamp);
  });
  addEventListener("keyup", (event) => {
    if (gestures.held.has(event.code)) event.preventDefault();
    hold(event.code, 0, event.timeStamp);
  });
  watchGamepads((masks) => {
    const mask = masks.reduce((all, one) => all | one, 0);
    hold("gamepads", mask, performance.now());
  });

  addEventListener("blur", releaseAll);
  addEventListener("pagehide", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
}

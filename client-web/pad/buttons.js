/* exported watchButtons */
"use strict";

// Merges fingers, swipes, the mouse, the keyboard and gamepads into one mask.
/** @param {HTMLElement} surface @param {(mask: number) => void} changed */
function watchButtons(surface, changed) {
  const SWIPE_PIXELS = 40;
  // By position, so that the keys in WASD's place steer on any layout.
  /** @type {Record<string, number>} */
  const KEYS = { ArrowUp: 1, KeyW: 1, ArrowDown: 2, KeyS: 2, ArrowLeft: 4, KeyA: 4, ArrowRight: 8, KeyD: 8, Space: 16 };
  /** @type {Map<string, number>} */
  const sources = new Map();
  /** @type {Map<string, {x: number, y: number, began: number}>} */
  const strokes = new Map();
  let merged = 0;
  let frame = 0;

  /** @param {string} source @param {number} mask */
  function hold(source, mask) {
    if (mask) sources.set(source, mask);
    else sources.delete(source);
    const before = merged;
    merged = Array.from(sources.values()).reduce((all, one) => all | one, 0);
    if (merged !== before) changed(merged);
  }

  /** @param {number} mask */
  function tap(mask) {
    hold("tap", mask);
    hold("tap", 0);
  }

  function releaseAll() {
    strokes.clear();
    sources.clear();
    hold("", 0);
  }

  /** @param {EventTarget | null} element */
  const maskOf = (element) => (element instanceof HTMLElement && Number(element.dataset.mask)) || 0;

  /** @param {string} id @param {Event} event @param {Touch | MouseEvent} point */
  function follow(id, event, point) {
    if (/start|down/.test(event.type)) strokes.set(id, { x: point.clientX, y: point.clientY, began: event.timeStamp });
    const stroke = strokes.get(id);
    if (!stroke) return;
    if (/start|down|move/.test(event.type)) {
      // A thumb keeps its vote while it crosses a gap, or slips off the edge.
      return hold(id, maskOf(document.elementFromPoint(point.clientX, point.clientY)) || sources.get(id) || 0);
    }
    strokes.delete(id);
    hold(id, 0);
    const [x, y] = [point.clientX - stroke.x, point.clientY - stroke.y];
    if (event.type === "touchcancel" || event.timeStamp - stroke.began > 450 || Math.hypot(x, y) < SWIPE_PIXELS) return;
    if (Math.abs(x) > Math.abs(y)) tap(x < 0 ? 4 : 8);
    else tap(y < 0 ? 1 : 2);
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
  const onMouse = (event) => event.button === 0 && follow("mouse", event, event);
  surface.addEventListener("mousedown", onMouse);
  addEventListener("mousemove", onMouse);
  addEventListener("mouseup", onMouse);
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader, or Enter, clicks without a press.
  surface.addEventListener("click", (event) => event.detail === 0 && tap(maskOf(event.target)));

  addEventListener("keydown", (event) => {
    // macOS reports no release of a key while Cmd is down.
    if (event.ctrlKey || event.altKey || event.metaKey) return releaseAll();
    if (!KEYS[event.code] || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    hold(event.code, KEYS[event.code]);
  });
  addEventListener("keyup", (event) => {
    if (sources.has(event.code)) event.preventDefault();
    hold(event.code, 0);
  });

  function readGamepads() {
    cancelAnimationFrame(frame);
    const pads = Array.from(navigator.getGamepads());
    let mask = 0;
    for (const pad of pads) {
      if (!pad) continue;
      /** @param {number} index */
      const down = (index) => Boolean(pad.buttons[index] && pad.buttons[index].pressed);
      const [x, y] = pad.axes;
      const held = [
        y < -0.5 || down(12),
        y > 0.5 || down(13),
        x < -0.5 || down(14),
        x > 0.5 || down(15),
        [0, 1, 2, 3].some(down),
      ];
      held.forEach((on, bit) => (mask |= Number(on) << bit));
    }
    hold("gamepads", mask);
    if (pads.some(Boolean)) frame = requestAnimationFrame(readGamepads);
  }
  addEventListener("gamepadconnected", readGamepads);

  addEventListener("blur", releaseAll);
  addEventListener("pagehide", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
}

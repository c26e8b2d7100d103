/* exported watchGamepads */
"use strict";

/** @param {(masks: number[]) => void} held gets each gamepad's buttons, by its index */
function watchGamepads(held) {
  // Pedals and throttles rest at an end, so an axis counts once it has been seen in the middle.
  const centred = new Set();
  let frame = 0;

  /** @param {Gamepad} pad */
  function maskOf(pad) {
    /** @param {number} index */
    const down = (index) => Boolean(pad.buttons[index] && pad.buttons[index].pressed);
    const cheers = [0, 1, 2, 3].some(down);
    const mapped = pad.mapping !== "";
    const [x, y] = [0, 1].map((axis) => {
      const name = `${pad.index} ${pad.id} ${axis}`;
      if (Math.abs(pad.axes[axis]) < 0.5) centred.add(name);
      // A browser shows a gamepad only from its first press, when the stick may be held already.
      return centred.has(name) || (mapped && cheers) ? pad.axes[axis] : 0;
    });
    const steers = [y < -0.5, y > 0.5, x < -0.5, x > 0.5].map((on, bit) => on || (mapped && down(12 + bit)));
    return [...steers, cheers].reduce((mask, on, bit) => mask | (Number(on) << bit), 0);
  }

  function read() {
    cancelAnimationFrame(frame);
    const pads = Array.from(navigator.getGamepads());
    held(pads.map((pad) => (pad ? maskOf(pad) : 0)));
    if (pads.some(Boolean)) frame = requestAnimationFrame(read);
  }
  addEventListener("gamepadconnected", read);
}

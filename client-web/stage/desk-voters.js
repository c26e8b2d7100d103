/* global HOLD_REPEAT_MS, NO_BUTTONS, Outbox, watchGamepads */
/* exported DeskVoters, DEVICES */
"use strict";

const DEVICES = { wasd: 0, arrows: 1, firstGamepad: 2, count: 10 };
// Sticks that tremble at their threshold must not reach the server's limit of 100 messages a second.
const PRESS_BUDGET = { presses: 6, ms: 100 };

// The votes of the host's own keyboard and gamepads, as `press` commands.
class DeskVoters {
  /** @param {() => void} flush called when there may be something to send */
  constructor(flush) {
    this.flush = flush;
    /** @type {Map<number, Outbox>} In the order of their turns. */
    this.outboxes = new Map();
    this.budget = PRESS_BUDGET.presses;

    setInterval(() => {
      this.budget = PRESS_BUDGET.presses;
      flush();
    }, PRESS_BUDGET.ms);
    setInterval(() => {
      for (const outbox of this.outboxes.values()) if (outbox.held) outbox.hold(outbox.held, Date.now());
    }, HOLD_REPEAT_MS);
    // Some browsers stop reading gamepads for a window without the focus, and leave their last state standing.
    watchGamepads((masks) => {
      for (let device = DEVICES.firstGamepad; device < DEVICES.count; device++)
        this.hold(device, (document.hasFocus() && masks[device - DEVICES.firstGamepad]) || 0);
    });
  }

  /** @param {number} device */
  held(device) {
    const outbox = this.outboxes.get(device);
    return outbox ? outbox.held : 0;
  }

  /** @param {number} device @param {number} mask */
  hold(device, mask) {
    if (mask === this.held(device)) return;
    const outbox = this.outboxes.get(device) || new Outbox();
    this.outboxes.set(device, outbox);
    outbox.hold(mask, Date.now());
    this.flush();
  }

  releaseAll() {
    for (let device = 0; device < DEVICES.count; device++) this.hold(device, 0);
  }

  repeat() {
    for (const outbox of this.outboxes.values()) outbox.repeat(Date.now());
  }

  next() {
    const due = Array.from(this.outboxes).find(([, outbox]) => outbox.due);
    if (!due || this.budget === 0) return "";
    const [device, outbox] = due;
    this.budget--;
    this.outboxes.delete(device);
    this.outboxes.set(device, outbox);
    const buttons = outbox.next(Date.now()).charCodeAt(0) - NO_BUTTONS;
    return JSON.stringify({ type: "command", name: "press", device, buttons });
  }
}

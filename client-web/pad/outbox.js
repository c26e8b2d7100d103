/* global CHEER, directionOf */
/* exported HOLD_REPEAT_MS, Outbox */
"use strict";

const LINGER_MS = 1500;
// A held vote lapses after 8 s.
const HOLD_REPEAT_MS = 4000;
// A vote is the character with this code plus its mask.
const NO_BUTTONS = "0".charCodeAt(0);

// What counts of a player's buttons, by the server's rule: direction and cheer each linger after their release.
class Ballot {
  constructor() {
    this.direction = { mask: 0, until: 0 };
    this.cheer = { mask: 0, until: 0 };
  }

  /** @param {number} mask @param {number} now */
  cast(mask, now) {
    const direction = directionOf(mask);
    for (const mark of [this.direction, this.cheer]) mark.until = Math.min(mark.until, now + LINGER_MS);
    if (direction) this.direction = { mask: direction.mask, until: Infinity };
    if (mask & CHEER) this.cheer = { mask: CHEER, until: Infinity };
  }

  /** @param {number} now */
  mask(now) {
    return [this.direction, this.cheer].reduce((all, mark) => all | (now < mark.until ? mark.mask : 0), 0);
  }
}

// What the server has yet to hear. A press is kept until it is sent, even if it is released by then.
class Outbox {
  constructor() {
    this.meant = new Ballot();
    this.sent = new Ballot();
    this.held = 0;
    this.unsent = 0;
    this.due = false;
  }

  /** @param {number} mask @param {number} now */
  hold(mask, now) {
    this.meant.cast(mask, now);
    this.held = mask;
    this.unsent = mask | (directionOf(mask) ? this.unsent & CHEER : this.unsent);
    this.due = true;
  }

  // For a server that may have missed something. A tap that would have lapsed by now is dropped.
  /** @param {number} now */
  repeat(now) {
    this.unsent = this.meant.mask(now);
    this.due = true;
  }

  /** @param {number} now */
  next(now) {
    if (!this.due) return "";
    const mask = this.unsent || this.held;
    this.unsent = 0;
    this.due = mask !== this.held;
    this.sent.cast(mask, now);
    return String.fromCharCode(NO_BUTTONS + mask);
  }
}

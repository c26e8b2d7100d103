/* exported Unsent */
"use strict";

// What the server has yet to hear. A press is kept until it is sent, even if it is released by then.
class Unsent {
  constructor() {
    this.held = 0;
    this.press = 0;
    this.pressedAt = 0;
    this.pending = false;
  }

  /** @param {number} mask */
  hold(mask) {
    if (mask & ~this.held) {
      this.press = (mask & 15 || this.press & 15) | ((mask | this.press) & 16);
      this.pressedAt = Date.now();
    }
    this.held = mask;
    this.pending = true;
  }

  // The next vote, or an empty string.
  take() {
    if (!this.pending) return "";
    const mask = (Date.now() - this.pressedAt < 8000 && this.press) || this.held;
    this.press = 0;
    this.pending = mask !== this.held;
    return String.fromCharCode(48 + mask);
  }

  // For a vote that may not have arrived.
  /** @param {string} vote */
  putBack(vote) {
    if (!vote) return;
    this.press = this.press || vote.charCodeAt(0) - 48;
    this.pending = true;
  }
}

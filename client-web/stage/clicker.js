/* exported Clicker */
"use strict";

// Tells a presenter's clicker from a keyboard, as display/clicker.cpp does. Some clickers send arrows: Right and Left,
// or Down and Up. None sends both pairs or WASD, and nobody starts with the back button.
class Clicker {
  constructor() {
    this.isSeen = false;
    this.arrowsVote = false;
    /** @type {string[]} The two arrows that the clicker sends, once it has sent one. */
    this.pair = [];
  }

  // Unless the host is presenting or a clicker has been seen, a first Right or Down is someone trying the snake out.
  /** @param {string} code of a key that steers @param {boolean} isPresenting @returns {"vote" | "next" | "nothing"} */
  meaningOf(code, isPresenting) {
    if (this.arrowsVote) return "vote";
    const isForward = code === "ArrowRight" || code === "ArrowDown";
    if (isForward && this.pair.length === 0) {
      if (!isPresenting && !this.isSeen) return "vote";
      this.pair = [code, code === "ArrowRight" ? "ArrowLeft" : "ArrowUp"];
      this.isSeen = true;
    }
    if (this.pair.includes(code)) return isForward ? "next" : "nothing";
    this.arrowsVote = true;
    return "vote";
  }
}

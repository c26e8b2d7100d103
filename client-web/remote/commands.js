/* exported Commands */
"use strict";

// The commands that the server has not answered yet. None is ever sent twice, or kept for a later connection: by then
// the host may want something else.
class Commands {
  constructor() {
    this.lastId = 0;
    /** @type {string[]} */
    this.unsent = [];
    /** @type {Map<number, string>} */
    this.unanswered = new Map();
  }

  // Returns the command's id.
  /** @param {string} label what the host tapped @param {{name: string}} command */
  add(label, command) {
    const id = ++this.lastId;
    this.unanswered.set(id, label);
    this.unsent.push(JSON.stringify(Object.assign({ type: "command", id }, command)));
    return id;
  }

  next() {
    return this.unsent.shift() || "";
  }

  // Returns the command's label.
  /** @param {number} id */
  answer(id) {
    const label = this.unanswered.get(id);
    this.unanswered.delete(id);
    return label;
  }

  // Returns the labels of those that may or may not have been carried out.
  abandon() {
    const labels = Array.from(new Set(this.unanswered.values()));
    this.unanswered.clear();
    this.unsent = [];
    return labels;
  }
}

/* global setEnabled, setText, t */
/* exported SteadyList */
"use strict";

// Long enough to see that someone has gone, or for a reload to bring them back to their row.
const VACANCY_MS = 3000;

// A list whose rows hold still. An entry keeps its row for as long as it lasts, and a row is never taken out: it
// stands empty for a while, and then a newcomer gets it.
class SteadyList {
  /** @param {HTMLElement} element @param {string} verb the buttons' word @param {number} mostRows */
  constructor(element, verb, mostRows) {
    this.element = element;
    this.verb = verb;
    this.mostRows = mostRows;
    /** @type {{item: HTMLElement, key: string, vacated: number}[]} */
    this.rows = [];
  }

  /** @param {number} mostRows */
  restart(mostRows) {
    this.mostRows = mostRows;
    this.rows = [];
    this.element.textContent = "";
  }

  // An entry for which no row is free gets one at a later call.
  /** @param {ListEntry[]} entries */
  show(entries) {
    const now = performance.now();
    const keys = new Set(entries.map((entry) => entry.key));
    for (const row of this.rows) {
      row.vacated = keys.has(row.key) ? Infinity : Math.min(row.vacated, now);
      if (!keys.has(row.key)) this.showGone(row.item);
    }
    for (const entry of entries) {
      const row =
        this.rows.find(({ key }) => key === entry.key) ||
        this.rows.find(({ vacated }) => now - vacated >= VACANCY_MS) ||
        this.addRow();
      if (!row) continue;
      row.key = entry.key;
      row.vacated = Infinity;
      this.showEntry(row.item, entry);
    }
    /** @type {HTMLElement} */ (this.element.parentElement).hidden = this.rows.length === 0;
  }

  addRow() {
    if (this.rows.length >= this.mostRows) return null;
    const item = this.element.appendChild(document.createElement("li"));
    item.className = "steady";
    const words = item.appendChild(document.createElement("p"));
    words.append(document.createElement("span"), document.createElement("span"));
    const mover = Object.assign(document.createElement("button"), { className: "move", hidden: true });
    setText(item.appendChild(mover), t("remote.list.move"));
    setText(item.appendChild(document.createElement("button")), this.verb);
    const row = { item, key: "", vacated: Infinity };
    this.rows.push(row);
    return row;
  }

  /** @param {HTMLElement} item */
  partsOf(item) {
    const [title, detail] = Array.from(item.querySelectorAll("span"));
    const [mover, button] = Array.from(item.querySelectorAll("button"));
    return { title, detail, mover, button };
  }

  /** @param {HTMLElement} item @param {ListEntry} entry */
  showEntry(item, entry) {
    const { title, detail, mover, button } = this.partsOf(item);
    item.classList.remove("gone");
    setText(title, entry.title);
    setText(detail, entry.detail);
    button.setAttribute("aria-label", entry.label);
    button.dataset.about = entry.key;
    button.onclick = entry.act;
    setEnabled(button, true);
    mover.hidden = !entry.move;
    mover.setAttribute("aria-label", entry.move ? entry.move.label : "");
    mover.dataset.about = entry.key;
    mover.onclick = entry.move ? entry.move.act : null;
    setEnabled(mover, true);
  }

  /** @param {HTMLElement} item */
  showGone(item) {
    const { detail, mover, button } = this.partsOf(item);
    item.classList.add("gone");
    setText(detail, t("remote.list.gone"));
    setEnabled(button, false);
    setEnabled(mover, false);
  }
}

/* global buttonFor, byId, setText, toast */
/* exported dialog */
"use strict";

// One question or list at a time, over the whole stage. Not `confirm`, which stops the page and leaves full screen.
const dialog = {
  /** @type {(() => DialogPage) | null} Makes the page that is open, and makes it again in another language. */
  source: null,
  /** @type {DialogPage | null} */
  page: null,
  /** @type {Element | null} */
  opener: null,

  // Any choice closes it, and the first is the way out.
  /** @param {() => DialogPage} source */
  open(source) {
    this.close();
    toast("");
    this.source = source;
    this.opener = document.activeElement;
    this.draw(source());
    byId("controls").inert = true;
    byId("dialog").hidden = false;
    byId("dialog").onclick = (event) => {
      if (event.target === byId("dialog")) this.close();
    };
    byId("dialog").scrollTop = 0;
    (byId("dialog").querySelector("input") || byId("dialog")).focus();
  },

  /** @param {DialogPage} page */
  draw(page) {
    this.empty();
    this.page = page;
    setText("dialog-title", page.title);
    setText("dialog-text", page.text);
    if (page.content) byId("dialog-content").append(page.content);
    byId("dialog-choices").append(...page.choices.map((choice) => this.buttonFor(choice)));
    byId("dialog").classList.toggle("opaque", Boolean(page.opaque));
    this.update();
  },

  update() {
    if (this.page && this.page.update) this.page.update();
  },

  reword() {
    if (!this.source) return;
    const focused = this.controls().findIndex((control) => control === document.activeElement);
    this.draw(this.source());
    (this.controls()[focused] || byId("dialog")).focus();
  },

  close() {
    if (!this.source) return;
    this.source = null;
    this.empty();
    byId("dialog").blur();
    byId("dialog").hidden = true;
    byId("controls").inert = false;
    if (this.opener instanceof HTMLElement) this.opener.focus();
  },

  empty() {
    this.page = null;
    byId("dialog-content").textContent = "";
    byId("dialog-choices").textContent = "";
  },

  controls() {
    /** @type {NodeListOf<HTMLButtonElement | HTMLInputElement>} */
    const controls = byId("dialog").querySelectorAll("button, input");
    return Array.from(controls).filter((control) => !control.disabled);
  },

  /** @param {{label: string, act?: () => void, look?: string}} choice */
  buttonFor({ label, act, look }) {
    const closeAndAct = () => {
      this.close();
      if (act) act();
    };
    return buttonFor({ label, act: closeAndAct, look });
  },
};

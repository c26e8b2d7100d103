/* global buttonFor, byId, setText */
/* exported dialog */
"use strict";

// One question or list at a time, over the whole stage. Not `confirm`, which stops the page and leaves full screen.
const dialog = {
  /** @type {DialogPage | null} */
  page: null,

  // Any choice closes it, and the first is the way out.
  /** @param {DialogPage} page */
  open(page) {
    this.close();
    this.page = page;
    setText("dialog-title", page.title);
    setText("dialog-text", page.text);
    if (page.content) byId("dialog-content").append(page.content);
    byId("dialog-choices").append(...page.choices.map((choice) => this.buttonFor(choice)));
    byId("dialog").classList.toggle("opaque", Boolean(page.opaque));
    byId("dialog").hidden = false;
    byId("dialog").onclick = (event) => event.target === byId("dialog") && this.close();
    byId("dialog").focus();
  },

  close() {
    this.page = null;
    byId("dialog").hidden = true;
    byId("dialog-content").textContent = "";
    byId("dialog-choices").textContent = "";
  },

  /** @param {{label: string, act?: () => void, look?: string}} choice */
  buttonFor({ label, act, look }) {
    const closeAndAct = () => {
      this.close();
      if (act) act();
    };
    return buttonFor({ label, act: closeAndAct, look });
  },

  // Tab goes round the dialog's own buttons.
  /** @param {number} step */
  moveFocus(step) {
    const buttons = Array.from(byId("dialog").querySelectorAll("button")).filter((button) => !button.disabled);
    const focused = buttons.findIndex((button) => button === document.activeElement);
    const next = focused < 0 && step < 0 ? -1 : focused + step;
    buttons[(next + buttons.length) % buttons.length].focus();
  },
};

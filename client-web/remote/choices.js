/* global byId, setEnabled, setText */
/* exported offerChoice, showChoices, showSetting */
"use strict";

/** @param {string} row */
const buttonsIn = (row) => Array.from(byId(row).querySelectorAll("button"));

// Gives the row a button for this value, unless it has one.
/** @param {string} row @param {string | number} value as on the wire @param {string} label */
function offerChoice(row, value, label) {
  const known = buttonsIn(row).find((button) => button.value === String(value));
  const button = known || byId(row).appendChild(document.createElement("button"));
  button.value = String(value);
  setText(button, label);
}

/**
 * @param {string} row
 * @param {string | number | undefined} chosen
 * @param {(value: string) => boolean} isOpen
 * @param {(label: string, value: string) => void} choose
 */
function showChoices(row, chosen, isOpen, choose) {
  for (const button of buttonsIn(row)) {
    const { value, dataset } = button;
    setEnabled(button, isOpen(value));
    button.setAttribute("aria-pressed", String(chosen !== undefined && value === String(chosen)));
    button.onclick = () => choose(dataset.text || "", value);
  }
}

// For a row whose id is the name of its command.
/** @param {SendCommand} send @param {string} name @param {string | number | undefined} chosen @param {boolean} enabled */
function showSetting(send, name, chosen, enabled) {
  showChoices(
    name,
    chosen,
    () => enabled,
    (label, value) => send(label, { name, value }),
  );
}

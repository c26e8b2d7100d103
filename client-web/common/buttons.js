/* global setText */
/* exported buttonFor, dropEvent, tabAmong */
"use strict";

/** @param {Choice} choice */
function buttonFor({ label, act, look = "" }) {
  const button = document.createElement("button");
  setText(button, label);
  button.className = look;
  button.onclick = act;
  return button;
}

/** @param {Event} event */
function dropEvent(event) {
  event.stopPropagation();
  event.preventDefault();
}

// Keeps Tab going round a dialog's own controls.
/** @param {HTMLElement[]} controls @param {KeyboardEvent} event */
function tabAmong(controls, event) {
  event.preventDefault();
  const order = event.shiftKey ? controls.slice().reverse() : controls;
  const focused = order.findIndex((control) => control === document.activeElement);
  order[(focused + 1) % order.length].focus();
}

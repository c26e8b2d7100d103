/* global byId */
/* exported toast */
"use strict";

const TOAST_MS = 5000;
let toastTimer = 0;

// Says for a moment what came of something that the host did.
/** @param {string} text */
function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (byId("toast").textContent = ""), TOAST_MS);
}

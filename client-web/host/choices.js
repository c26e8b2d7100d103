/* exported buttonFor, ignoreSecondClicks */
"use strict";

/** @param {Choice} choice */
function buttonFor({ label, act, look = "" }) {
  const button = document.createElement("button");
  button.textContent = label;
  button.className = look;
  button.onclick = act;
  return button;
}

// The first click may change what is under the pointer, and a held Enter would click on and on.
function ignoreSecondClicks() {
  /** @param {Event} event */
  const drop = (event) => {
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("click", (event) => event.detail > 1 && drop(event), { capture: true });
  addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && drop(event), { capture: true });
}

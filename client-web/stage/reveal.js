/* global byId, dialog */
/* exported revealControlsOnDemand */
"use strict";

const REVEAL_MS = { passing: 3000, inUse: 10000 };

// The controls and the cursor are on the projector too, so they show only while the host reaches for them.
/** @param {() => boolean} isPlaying */
function revealControlsOnDemand(isPlaying) {
  const [stage, controls] = [byId("stage"), byId("controls")];
  let timer = 0;
  let pointer = "";

  const dropFocus = () => {
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && controls.contains(focused)) focused.blur();
  };

  const conceal = () => {
    stage.classList.remove("revealed");
    dropFocus();
  };

  /** @param {boolean} inUse */
  const reveal = (inUse) => {
    stage.classList.add("revealed");
    clearTimeout(timer);
    timer = setTimeout(conceal, inUse ? REVEAL_MS.inUse : REVEAL_MS.passing);
  };

  // Whoever uses them by keyboard may take their time, unless the room needs to see the field.
  const revealForKeyboard = () => {
    stage.classList.add("revealed");
    clearTimeout(timer);
    const isNeeded = () => controls.contains(document.activeElement) && !isPlaying();
    timer = setTimeout(() => (isNeeded() ? revealForKeyboard() : conceal()), REVEAL_MS.inUse);
  };

  /** @param {Event} event */
  const isOnControls = ({ target }) => target instanceof Node && controls.contains(target);

  // Browsers also report a move when the page changes under a mouse that lies still.
  stage.addEventListener("mousemove", (event) => {
    const place = `${event.screenX} ${event.screenY}`;
    const moved = pointer !== "" && place !== pointer;
    pointer = place;
    if (moved || event.movementX || event.movementY) reveal(isOnControls(event));
  });
  stage.addEventListener("mousedown", (event) => reveal(isOnControls(event)));
  stage.addEventListener("touchend", (event) => {
    // The touch that brings the controls must not click the one that appears under it.
    const unseen = !stage.classList.contains("revealed") && !dialog.page;
    if (unseen && event.cancelable) event.preventDefault();
    reveal(true);
  });
  // A button that kept the focus after a click would take Enter and Space from the game.
  controls.addEventListener("mousedown", (event) => {
    event.preventDefault();
    dropFocus();
  });
  controls.addEventListener("focusin", revealForKeyboard);
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !event.defaultPrevented) conceal();
    else if (isOnControls(event)) revealForKeyboard();
  });
}

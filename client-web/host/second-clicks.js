/* global dropEvent */
/* exported ignoreSecondClicks */
"use strict";

// The first click may change what is under the pointer, and a held Enter would click on and on.
function ignoreSecondClicks() {
  addEventListener("click", (event) => event.detail > 1 && dropEvent(event), { capture: true });
  addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && dropEvent(event), { capture: true });
}

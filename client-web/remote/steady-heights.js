/* exported steadyHeights */
"use strict";

let steadiedWidth = 0;

// What has the class `steady` grows with its words and never shrinks. Else a count or a vote that comes and goes at the
// end of a line would keep moving the buttons below it, which would then take no taps.
function steadyHeights() {
  const elements = /** @type {HTMLElement[]} */ (Array.from(document.querySelectorAll(".steady")));
  if (document.body.clientWidth !== steadiedWidth) {
    steadiedWidth = document.body.clientWidth;
    for (const element of elements) element.style.minHeight = "";
  }
  // All are measured first, so that the page is laid out only once.
  const heights = elements.map((element) => element.getBoundingClientRect().height);
  elements.forEach((element, index) => {
    element.style.minHeight = heights[index] > 0 ? `${heights[index]}px` : "";
  });
}

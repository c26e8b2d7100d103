/* global DIRECTIONS, byId, directionName, t */
/* exported showHint */
"use strict";

// It counts whole turns too, so that the arrow takes the short way from 359 to 1.
let arrowDegrees = 0;

/** @param {number | undefined} hint degrees clockwise from up */
function showHint(hint) {
  document.body.classList.toggle("hinted", hint !== undefined);
  if (hint === undefined) return;
  arrowDegrees = hint + 360 * Math.round((arrowDegrees - hint) / 360);
  byId("arrow").style.transform = `rotate(${arrowDegrees}deg)`;
  const direction = directionName(DIRECTIONS[Math.round(hint / 45) % 8]);
  byId("hint").setAttribute("aria-label", t("pad.hint.arrow", { direction }));
}

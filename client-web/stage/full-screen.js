/* exported isFullScreen, setFullScreen */
"use strict";

// Safari before 16.4 has these only with a prefix, and an iPhone not at all.
const anyDocument = /** @type {any} */ (document);

function isFullScreen() {
  return Boolean(document.fullscreenElement || anyDocument.webkitFullscreenElement);
}

// Says whether the browser agreed.
/** @param {boolean} on */
async function setFullScreen(on) {
  if (on === isFullScreen()) return true;
  const page = anyDocument.documentElement;
  try {
    if (on) await (page.requestFullscreen || page.webkitRequestFullscreen).call(page);
    else await (anyDocument.exitFullscreen || anyDocument.webkitExitFullscreen).call(document);
    return true;
  } catch (error) {
    console.warn(error);
    return false;
  }
}

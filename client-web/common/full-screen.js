/* exported holdFullScreen, isFullScreen, setFullScreen */
"use strict";

// Safari before 16.4 has these only with a prefix, and an iPhone not at all.
const anyDocument = /** @type {any} */ (document);

// Whether the page itself last chose full screen. The browser may have left it since.
let wantsFullScreen = false;

function isFullScreen() {
  return Boolean(document.fullscreenElement || anyDocument.webkitFullscreenElement);
}

// Says whether the browser agreed.
/** @param {boolean} on */
async function setFullScreen(on) {
  wantsFullScreen = on;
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

// A clicker's button for the slide show sends F5 and Esc by turns, and on Esc a browser leaves full screen by itself.
// Chromium lets a secure page have that key. Elsewhere the clicker's next press, which calls this, brings it back.
/** @param {boolean} enters also where the host had chosen a window */
function holdFullScreen(enters) {
  const { keyboard } = /** @type {any} */ (navigator);
  if (keyboard && keyboard.lock) keyboard.lock(["Escape"]).catch(console.warn);
  if (enters || wantsFullScreen) setFullScreen(true);
}

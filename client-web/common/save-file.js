/* exported saveFile */
"use strict";

// Safari reads the file only once its user has agreed to save it.
const KEEP_FILE_MS = 120000;

/** @param {Blob} contents @param {string} name */
function saveFile(contents, name) {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

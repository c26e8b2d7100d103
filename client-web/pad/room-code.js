/* exported roomCodeIn, isSameAddress */
"use strict";

// The code in what someone typed or pasted, or an empty string.
/** @param {string} typed */
function roomCodeIn(typed) {
  const text = typed.normalize("NFKC").toUpperCase().trim();
  const link = /\bR\/([A-Z\d]{6})\b/.exec(text) || /[^/]\/([A-Z\d]{6})\/?(?:[?#]|$)/.exec(text);
  const code = link ? link[1] : text.replace(/[^A-Z\d]/g, "");
  return code.length === 6 ? code : "";
}

/** @param {string} typed @param {string} url */
function isSameAddress(typed, url) {
  /** @param {string} text */
  const bare = (text) =>
    text
      .normalize("NFKC")
      .toLowerCase()
      .trim()
      .replace(/^https?:\/\/|\/?([?#].*)?$/g, "");
  return bare(typed) === bare(url);
}

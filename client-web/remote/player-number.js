/* exported playerNumberIn */
"use strict";

// Arabic keyboards type the first, and Persian and Urdu ones the second. Each run of ten begins at a multiple of 16.
const ARABIC_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

// The number in what the host typed, which may be a whole name in any language.
/** @param {string} typed */
function playerNumberIn(typed) {
  const plain = typed.normalize("NFKC").replace(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
  const [digits] = /\d{1,9}/.exec(plain) || [];
  return Number(digits) || undefined;
}

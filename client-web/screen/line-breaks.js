/* global Language */
/* exported LineBreaks */
"use strict";

// Splits a sentence into lines of about one length, also where its language has no spaces.
const LineBreaks = (() => {
  // Kana and Han.
  const UNSPACED = /[\u3040-\u30ff\u3400-\u9fff]/;
  // Hiragana, which mostly ends the word before it, and the signs that lengthen a syllable.
  const NO_LINE_START = /[\u3040-\u309f\u30fc\u3005]/;
  const CLAUSE_END = /[\u3001\u3002\uff01\uff0c\uff1a\uff1b\uff1f]/;
  // So many letters further from the best place, the end of a clause is still the better break.
  const CLAUSE_BONUS = 4;

  /** @param {string} text @returns {number[]} */
  const wordStarts = (text) => {
    const { Segmenter } = /** @type {any} */ (Intl);
    if (!Segmenter) return text.split("").map((_, index) => index);
    return Array.from(new Segmenter(Language.tag, { granularity: "word" }).segment(text), ({ index }) => index);
  };

  /** @param {string} text */
  const breaksIn = (text) =>
    wordStarts(text).filter((at) => {
      const [before, letter] = [text.charAt(at - 1), text[at]];
      if (at === 0) return false;
      return letter === " " || (UNSPACED.test(letter) && (CLAUSE_END.test(before) || !NO_LINE_START.test(letter)));
    });

  /** @param {string} text @param {number} count */
  const splitAnew = (text, count) => {
    const breaks = breaksIn(text);
    const lines = [];
    let start = 0;
    for (let left = count; left > 1; left--) {
      const best = start + Math.floor((text.length - start) / left);
      /** @param {number} at */
      const cost = (at) => Math.abs(at - best) - (CLAUSE_END.test(text[at - 1]) ? CLAUSE_BONUS : 0);
      const later = breaks.filter((at) => at > start);
      if (later.length === 0) break;
      const end = later.reduce((chosen, at) => (cost(at) < cost(chosen) ? at : chosen));
      lines.push(text.slice(start, end).trim());
      start = end;
    }
    return [...lines, text.slice(start).trim()];
  };

  // A card asks for the same in every frame.
  let latest = { text: "", byCount: /** @type {string[][]} */ ([]) };

  // Fewer lines where the text has too few places to break.
  /** @param {string} text @param {number} count */
  const split = (text, count) => {
    if (text !== latest.text) latest = { text, byCount: [] };
    if (!latest.byCount[count]) latest.byCount[count] = splitAnew(text, count);
    return latest.byCount[count];
  };

  return { split };
})();

/* global Language */
/* exported HostLanguage */
"use strict";

// A projector speaks the language that the host chose, unless its own address names one. It changes without a reload,
// which would leave full screen.
class HostLanguage {
  /** @param {() => void} changed */
  constructor(changed = () => {}) {
    this.changed = changed;
    this.isFixed = new URLSearchParams(location.search).has("lang");
    // Empty for the browser's own.
    this.wanted = "";
  }

  /** @param {World} world */
  follow({ choices }) {
    const chosen = (choices && choices.language) || "";
    if (!this.isFixed && chosen !== this.wanted) this.load(chosen);
  }

  /** @param {string} tag */
  async load(tag) {
    const RETRY_MS = 2000;
    this.wanted = tag;
    try {
      const reply = await fetch(`words?lang=${encodeURIComponent(tag)}`);
      const catalogue = await reply.json();
      if (this.wanted === tag) this.show(catalogue);
    } catch (error) {
      console.warn(error);
      setTimeout(() => this.wanted === tag && this.load(tag), RETRY_MS);
    }
  }

  /** @param {Catalogue} catalogue */
  show(catalogue) {
    Language.use(catalogue);
    Object.assign(document.documentElement, { lang: Language.tag, dir: catalogue.meta.direction });
    Language.fill(document);
    this.changed();
  }
}

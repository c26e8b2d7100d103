/* global Language */
/* exported HostLanguage */
"use strict";

// A projector speaks the language that the host chose, unless its own address names one. It changes without a reload,
// which would leave full screen.
class HostLanguage {
  /** @param {() => void} changed */
  constructor(changed = () => {}) {
    this.changed = changed;
    // The server ignores a `?lang=` for which it has no catalogue.
    const asked = new URLSearchParams(location.search).get("lang") || "";
    this.isFixed = asked.toLowerCase().startsWith(Language.tag.toLowerCase());
    // Empty for the browser's own.
    this.wanted = this.isFixed ? Language.tag : "";
    /** @type {string | null} */
    this.awaited = null;
  }

  // For the page's own address, and its links to our other pages.
  get query() {
    return this.isFixed ? `?lang=${this.wanted}` : "";
  }

  // Once the room has this choice, the page's address no longer names a language.
  /** @param {string} tag empty for the browser's own */
  giveWayTo(tag) {
    this.awaited = tag;
  }

  /** @param {World} world */
  follow({ choices }) {
    const chosen = (choices && choices.language) || "";
    if (this.isFixed && chosen === this.awaited) {
      this.isFixed = false;
      history.replaceState(history.state, "", location.pathname);
    }
    if (!this.isFixed && chosen !== this.wanted) this.load(chosen);
  }

  /** @param {string} tag */
  async load(tag) {
    const RETRY_MS = 2000;
    this.wanted = tag;
    try {
      const reply = await fetch(`words?lang=${encodeURIComponent(tag)}`);
      if (!reply.ok) throw new Error(`The server gave no catalogue: ${reply.status}`);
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

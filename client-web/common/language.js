/* global TEAMS, teamName */
/* exported Language, t, say, isolated, numberText, ordinal, teamWord, playerName */
"use strict";

// The page's one language. The server puts the parts of its catalogue that the page asks for into the page.
const Language = {
  tag: "",
  isRightToLeft: false,
  /** @type {Map<string, string>} by keys such as "game.team.sun" */
  texts: new Map(),
  /** @type {{numbers: Intl.NumberFormat, cardinal?: Intl.PluralRules, ordinal?: Intl.PluralRules} | null} */
  madeRules: null,

  /** @param {Catalogue} catalogue */
  use(catalogue) {
    Language.texts = new Map();
    Language.add("", catalogue);
    Language.tag = catalogue.meta.tag;
    Language.isRightToLeft = catalogue.meta.direction === "rtl";
    Language.madeRules = null;
  },

  // Made at their first use, since a slow phone takes a while over them and should begin to connect before that.
  get rules() {
    if (Language.madeRules) return Language.madeRules;
    // With the same digits everywhere, players find their numbers on a projector in another language.
    Language.madeRules = { numbers: new Intl.NumberFormat(`${Language.tag}-u-nu-latn`) };
    // Safari has these from version 13.
    if (Intl.PluralRules) {
      Language.madeRules.cardinal = new Intl.PluralRules(Language.tag);
      Language.madeRules.ordinal = new Intl.PluralRules(Language.tag, { type: "ordinal" });
    }
    return Language.madeRules;
  },

  /** @param {string} prefix @param {object} part */
  add(prefix, part) {
    for (const [name, entry] of Object.entries(part)) {
      if (typeof entry === "string") Language.texts.set(prefix + name, entry);
      else Language.add(`${prefix}${name}.`, entry);
    }
  },

  // Fills each element that has `data-t`, and the attributes that `data-t-label` and `data-t-placeholder` stand for.
  /** @param {ParentNode} root */
  fill(root) {
    for (const element of Array.from(root.querySelectorAll("[data-t], [data-t-label], [data-t-placeholder]"))) {
      const { t: text, tLabel, tPlaceholder } = /** @type {HTMLElement} */ (element).dataset;
      if (text) element.textContent = t(text);
      if (tLabel) element.setAttribute("aria-label", t(tLabel));
      if (tPlaceholder) element.setAttribute("placeholder", t(tPlaceholder));
    }
  },

  /** @param {number} count @param {boolean} isOrdinal */
  pluralForm(count, isOrdinal) {
    const rules = isOrdinal ? Language.rules.ordinal : Language.rules.cardinal;
    return rules ? rules.select(count) : "other";
  },
};

/** @param {number} number */
function numberText(number) {
  return Language.rules.numbers.format(number);
}

// Among words that run from right to left, an address, a score or a Latin name would else change places with them.
/** @param {string} text */
function isolated(text) {
  return Language.isRightToLeft ? `\u2068${text}\u2069` : text;
}

// The catalogue's text, with its placeholders filled. A `count` picks the plural form.
/** @param {string} key @param {TextValues} values */
function t(key, values = {}) {
  const { texts } = Language;
  const stem = values.ordinal ? `${key}_ordinal` : key;
  const plural = () => texts.get(`${stem}_${Language.pluralForm(Number(values.count), Boolean(values.ordinal))}`);
  const text = texts.get(key) || plural() || texts.get(`${stem}_other`) || "";
  if (!text) console.error(`The catalogue has no ${key}`);
  return text.replace(/\{\{(\w+)\}\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? numberText(value) : isolated(String(value));
  });
}

/** @param {number} place */
function ordinal(place) {
  return t("game.place", { count: place, ordinal: true });
}

// Without the emblem, for where that is drawn.
/** @param {number} team */
function teamWord(team) {
  return t(`game.team.${TEAMS[team].name.toLowerCase()}`);
}

// The animal is translated. The number, which no other player has, is the same in every language.
/** @param {string} name as on the wire */
function playerName(name) {
  return name.replace(/^\w+/, (animal) => Language.texts.get(`game.animal.${animal.toLowerCase()}`) || animal);
}

// What the game says by a key of the catalogue, or in the host's own words.
/** @param {Phrase | undefined} phrase @param {(team: number) => string} nameOf */
function say(phrase, nameOf = teamName) {
  if (!phrase || !phrase.key) return (phrase && phrase.text) || "";
  const { texts } = Language;
  // An outside display may name any key.
  if (!texts.has(phrase.key) && !texts.has(`${phrase.key}_other`)) return "";
  return t(phrase.key, { count: phrase.count || 0, team: nameOf(phrase.team || 0) });
}

// The catalogues, and what a test expects of them.
const fs = require("node:fs");
const { ROOT } = require("./programs.js");

const flattened = (part, prefix = "") =>
  Object.entries(part).flatMap(([name, entry]) =>
    typeof entry === "string" ? [[prefix + name, entry]] : flattened(entry, `${prefix}${name}.`),
  );

const LANGUAGES = fs.readdirSync(`${ROOT}/languages`).flatMap((file) => file.match(/^(.+)\.json$/)?.[1] ?? []);
const catalogueOf = (tag) => JSON.parse(fs.readFileSync(`${ROOT}/languages/${tag}.json`, "utf8"));
// By tag, and then by keys such as "game.team.sun".
const TEXTS = Object.fromEntries(LANGUAGES.map((tag) => [tag, Object.fromEntries(flattened(catalogueOf(tag)))]));

// The longest words, and another script that runs from right to left. `scripts/test --full` takes all.
const LANGUAGES_TO_TRY = process.env.CROWDSNAKE_FULL ? LANGUAGES : ["de", "ar"];

// The same in every language: the game's name, keys, formats, room codes and addresses.
const NAMES = /\b(Crowdsnake|Enter|Esc|End|Page (Up|Down)|Ctrl|WASD|QR|CSV|Wi-Fi|Android|JavaScript)\b/g;
// An address ends with ASCII and not at a space, of which Japanese has none.
const CODES = /\b[A-Z\d]{6}\b|[!-~]*(\d\.\d|:\/\/|\.test|localhost)[!-~]*/g;

// What is left in Latin letters of a text in a language that has none of its own.
const strayWords = (text) =>
  text
    .replace(CODES, " ")
    .replace(NAMES, " ")
    .match(/[A-Za-z]{2,}/g) ?? [];

const hasLatinLetters = (tag) => strayWords(TEXTS[tag]["screen.paused"]).length > 0;

module.exports = { LANGUAGES, LANGUAGES_TO_TRY, TEXTS, hasLatinLetters, strayWords };

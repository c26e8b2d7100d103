// The files of languages/, against each other and against the sources that use them.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const acorn = require("acorn");
const walk = require("acorn-walk");
const { ROOT } = require("./support/programs.js");
const { LANGUAGES, TEXTS } = require("./support/languages.js");
const { loadScripts } = require("./support/page-code.js");

const PLURAL_FORM = /_(zero|one|two|few|many|other)$/;
const COUNTS = Array.from({ length: 1001 }, (_, count) => count);
const stemOf = (key) => key.replace(PLURAL_FORM, "");
const placeholdersOf = (text) => [...text.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name);
const sortedSet = (names) => [...new Set(names)].sort();

// Each form that a count up to 1,000 takes, with those counts.
function pluralForms(tag, stem) {
  const rules = new Intl.PluralRules(tag, { type: stem.endsWith("_ordinal") ? "ordinal" : "cardinal" });
  const forms = { other: [] };
  for (const count of COUNTS) (forms[rules.select(count)] ??= []).push(count);
  return forms;
}

function faultsOf(tag, texts) {
  const faults = [];
  const expected = new Map();
  for (const [key, text] of Object.entries(TEXTS.en)) {
    if (!PLURAL_FORM.test(key)) expected.set(key, { names: placeholdersOf(text) });
    if (!key.endsWith("_other")) continue;
    for (const [form, counts] of Object.entries(pluralForms(tag, stemOf(key)))) {
      expected.set(`${stemOf(key)}_${form}`, { names: placeholdersOf(text), maySpellCount: counts.length === 1 });
    }
  }
  for (const [key, { names, maySpellCount }] of expected) {
    const needed = (all) => sortedSet(all.filter((name) => name !== "count" || !maySpellCount)).join();
    if (!texts[key]) faults.push(`${key} is missing`);
    else if (needed(placeholdersOf(texts[key])) !== needed(names)) faults.push(`${key} needs {${needed(names)}}`);
    else if (/[{}]/.test(texts[key].replace(/\{\{\w+\}\}/g, ""))) faults.push(`${key} has a broken placeholder`);
  }
  // Translators' tools add the forms for millions and for fractions.
  const isFormOfKnown = (key) => PLURAL_FORM.test(key) && expected.has(`${stemOf(key)}_other`);
  const unknown = Object.keys(texts).filter((key) => !expected.has(key) && !isFormOfKnown(key));
  return [...faults, ...unknown.map((key) => `${key} is not in English`)];
}

function sourcesIn(folder, pattern) {
  const names = fs.readdirSync(`${ROOT}/${folder}`, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => ({
    name: `${folder}/${name}`,
    text: fs.readFileSync(`${ROOT}/${folder}/${name}`, "utf8"),
  }));
}

// A template's holes are written {}, as in C++. What goes to the console or into an Error is for programmers.
function literalsOfScript({ text }) {
  const literals = [];
  const visitCall = (node, state, visit) => {
    const callee = text.slice(node.callee.start, node.callee.end);
    if (!/^console\.|Error$/.test(callee)) walk.base.CallExpression(node, state, visit);
  };
  walk.recursive(acorn.parse(text, { ecmaVersion: 2017 }), null, {
    CallExpression: visitCall,
    NewExpression: visitCall,
    Literal({ value }) {
      if (typeof value === "string") literals.push(value);
    },
    TemplateLiteral(node, state, visit) {
      literals.push(node.quasis.map(({ value }) => value.cooked).join("{}"));
      for (const hole of node.expressions) visit(hole, state);
    },
  });
  return literals;
}

// The log and exceptions are the command line's, and stay English.
function literalsOfCpp({ text }) {
  const code = text.replace(/^\s*(\/\/|#include).*/gm, "").replace(/(log::\w+\(|throw )("(\\.|[^"\\])*"|[^;"])*;/g, "");
  return [...code.replace(/'"'/g, "").matchAll(/"((?:\\.|[^"\\\n])*)"/g)].map(([, literal]) => literal);
}

function literalsOfPage({ text }) {
  const markup = text.replace(/<style>.*?<\/style>|<!--.*?-->/gs, "");
  const labels = [...markup.matchAll(/ (?:aria-label|placeholder|title|alt|data-t[\w-]*)="([^"]*)"/g)];
  return [...labels.map(([, label]) => label), ...markup.split(/<[^>]*>/).map((words) => words.trim())];
}

const withLiterals = (sources, read) => sources.flatMap((source) => read(source).map((text) => ({ ...source, text })));
const PAGE_LITERALS = [
  ...withLiterals(sourcesIn("client-web", /\.js$/), literalsOfScript),
  ...withLiterals(sourcesIn("client-web", /\.html$/), literalsOfPage),
];
const PROGRAM_LITERALS = ["display", "server", "shared"].flatMap((folder) =>
  withLiterals(sourcesIn(folder, /\.[ch]pp$/), literalsOfCpp),
);

// A capitalised word, or two words with a space between them.
const isProse = (text) => /(^|[^\w-])[A-Z][a-z]+(?![\w-])|(^|\s)[a-z]{2,} [a-z]{2,}($|[\s.,!?])/.test(text);
const NOT_PROSE = [
  ...["use strict", "row option", "Authorization", "Bearer {}", "Date"],
  ...["Enter", "Escape", "Key{}", "Period", "Space", "Tab"],
  ...["Crowd", "Crowdsnake", "Crowdsnake: {}", "crowdsnake remote", "crowdsnake replay"],
  '700 {}px Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif',
];

for (const tag of LANGUAGES) {
  test(`${tag} has every key, plural form and placeholder`, () => assert.deepEqual(faultsOf(tag, TEXTS[tag]), []));
}

test("a missing key, a missing form, a wrong placeholder and an unknown key are all found", () => {
  const broken = { ...TEXTS.uk, "game.round_of": "{{round}} / {{total}}", "game.team.moon": "Місяць" };
  delete broken["game.team.sun"];
  delete broken["game.points_few"];
  broken["game.points_one"] = "одне очко";
  assert.deepEqual(faultsOf("uk", broken).sort(), [
    "game.points_few is missing",
    "game.points_one needs {count}",
    "game.round_of needs {round,rounds}",
    "game.team.moon is not in English",
    "game.team.sun is missing",
  ]);
});

test("each language has a direction, a note on its origin, and names that differ", () => {
  assert.deepEqual(
    ["ar", "de", "en", "es", "fr", "ja", "pt", "uk", "zh"].filter((tag) => !LANGUAGES.includes(tag)),
    [],
  );
  for (const [tag, texts] of Object.entries(TEXTS)) {
    assert.match(texts["meta.direction"], /^(ltr|rtl)$/);
    if (tag !== "en") assert.notEqual(texts["meta.note"], TEXTS.en["meta.note"]);
    const names = Object.keys(texts).filter((key) => /^game\.(team|animal)\./.test(key));
    assert.equal(new Set(names.map((key) => texts[key])).size, names.length, tag);
  }
});

test("every key that a source names exists, and every key is named", () => {
  const parts = sortedSet(Object.keys(TEXTS.en).map((key) => key.split(".")[0])).join("|");
  const looksLikeKey = new RegExp(`^(${parts})\\.[\\w.{}]*$`);
  const named = sortedSet([...PAGE_LITERALS, ...PROGRAM_LITERALS].map(({ text }) => text))
    .filter((text) => looksLikeKey.test(text) && !/\.(js|json)$/.test(text))
    .map((text) => new RegExp(`^${text.replace(/\.$/, ".{}").replaceAll(".", "\\.").replaceAll("{}", ".+")}$`));
  const keys = sortedSet(Object.keys(TEXTS.en).map((key) => stemOf(key).replace(/_ordinal$/, "")));
  assert.deepEqual(named.filter((name) => !keys.some((key) => name.test(key))).map(String), []);
  const unnamed = keys.filter((key) => !key.startsWith("meta.") && !named.some((name) => name.test(key)));
  assert.deepEqual(unnamed, []);
});

test("no page and no part of the window has text of its own", () => {
  const ofWindow = PROGRAM_LITERALS.filter(({ name }) => /^display\/(window\/|words|key_help|shows\/)/.test(name));
  // The arena's report is English, like the command line that writes it.
  const ofPages = PAGE_LITERALS.filter(({ name }) => !/^client-web\/report(\/|\.html$)/.test(name));
  const prose = [...ofPages, ...ofWindow].filter(({ text }) => isProse(text) && !NOT_PROSE.includes(text));
  assert.deepEqual(sortedSet(prose.map(({ name, text }) => `${name}: ${text}`)), []);
});

test("text in a script, a page or C++ would be found", () => {
  const found = [
    ...literalsOfScript({ name: "a.js", text: 'setText("state", on ? "Paused" : `${count} points left`);' }),
    ...literalsOfPage({ text: '<button id="go" aria-label="Go on" data-t="pad.cheer">Start</button>' }),
    ...literalsOfCpp({ text: 'log::info("Not shown"); canvas.text("Best players", at);' }),
  ];
  assert.deepEqual(found.filter(isProse), ["Paused", "{} points left", "Go on", "Start", "Best players"]);
});

function inLanguage(tag) {
  const evaluate = loadScripts(["common/common", "common/language"], {
    TEAMS: require("../../shared/game/teams.json"),
    console,
  });
  const catalogue = require(`../../languages/${tag}.json`);
  evaluate(`Language.use(${JSON.stringify({ ...catalogue, meta: { ...catalogue.meta, tag } })})`);
  return evaluate;
}

test("plurals, ordinals and numbers are each language's own", () => {
  const points = (tag, counts) => counts.map((count) => inLanguage(tag)(`t("game.points", { count: ${count} })`));
  assert.deepEqual(points("uk", [1, 3, 11, 21]), ["1 очко", "3 очки", "11 очок", "21 очко"]);
  assert.deepEqual(points("de", [1, 1234]), ["1 Punkt", "1.234 Punkte"]);
  assert.deepEqual(points("fr", [0, 1e6]), ["0 point", "1\u202f000\u202f000 points"]);
  assert.deepEqual(points("ar", [2, 7]), ["نقطتان", "7 نقاط"]);
  assert.equal(inLanguage("en")("[1, 2, 3, 11, 112, 1021].map(ordinal).join(' ')"), "1st 2nd 3rd 11th 112th 1,021st");
});

test("a player's number is the same in every language, and a host's words stay as they are", () => {
  for (const tag of LANGUAGES) {
    const evaluate = inLanguage(tag);
    assert.equal(evaluate('playerName("Otter 10312")'), `${TEXTS[tag]["game.animal.otter"]} 10312`);
    assert.equal(evaluate('say({ text: "Raid {{team}} <b>" })'), "Raid {{team}} <b>");
    assert.equal(evaluate('say({ key: "of.an.outside.display" })'), "");
  }
});

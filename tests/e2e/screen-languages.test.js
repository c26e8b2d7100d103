// The projector's picture in each language: on the watch page's canvas, and in the window.
// With CROWDSNAKE_PICTURES=FOLDER, each scene of the page is saved there.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it, before, after } = require("node:test");
const programs = require("./support/programs.js");
const { slow, untilEqual, run, startServer, startGame, remoteLink, assertFails } = programs;
const { display, remote } = require("./support/sockets.js");
const { SMALL_PHONE, exec, startScreen, launchBrowser } = require("./support/screens.js");
const { pixelsOf, openWatchPage } = require("./support/canvas-spy.js");
const { LANGUAGES_TO_TRY, TEXTS, hasLatinLetters, strayWords } = require("./support/languages.js");
const { axeFaults, layoutFaults, doubleTextSize } = require("./support/legibility.js");
const { keepShowing } = require("./support/games.js");
const { loadScripts } = require("./support/page-code.js");
const { paintInWindow } = require("./support/window-painter.js");
const { teamTally, allScenes, wordyScenes } = require("./support/scenes.js");

const SCENES = Object.fromEntries(allScenes());
// Sizes are the stage's, whose smallest text as laid out has 26. On the small phone, 25 are 11 px.
const WIDE = { viewport: { width: 640, height: 360 }, stage: [1920, 1080], smallestSize: 20 };
const UPRIGHT = { ...SMALL_PHONE, stage: [720, 1280], smallestSize: 25 };
const ADDRESS = "192.168.1.20:8080/r/K7M2XP";
// The game's name in its two colours, bots' and chatters' names, and what a match file says in its author's words.
const UNTRANSLATED = ["Crowd", "snake", "Ada", "a_viewer", "Warm-up", "Steer together."];
const STAGE_KEYS = loadScripts(["stage/desk-voters", "stage/keyboard"])("LOBBY_KEYS").map(([key, name]) => [
  key === "enter" ? "Enter" : key,
  name,
]);
const TYPED = /\b(up|down|left|right|cheer)\b/g;

// Votes and food go where the game takes them, also under a text, so these scenes have none.
const crowd = { ...teamTally({}), players: 1234 };
const STILL_SCENES = [...allScenes(), ...wordyScenes()].map(([name, world]) => [
  name,
  { ...world, food: [], desk: { teams: world.snakes.filter(({ machine }) => !machine).map(() => crowd) } },
]);

function faultsIn(allTexts, { stage: [stageWidth, stageHeight], smallestSize }) {
  // The last seconds are a watermark under all else.
  const texts = allTexts.filter(({ opacity }) => opacity > 0.5);
  const inkOf = ({ left, width, y, size }) => ({
    left,
    right: left + width,
    top: y - size * 0.42,
    bottom: y + size * 0.42,
  });
  const faults = [];
  texts.forEach((text, index) => {
    const ink = inkOf(text);
    if (ink.left < 0 || ink.top < 0 || ink.right > stageWidth || ink.bottom > stageHeight)
      faults.push(`cut off: "${text.words}"`);
    if (text.size < smallestSize && text.words !== ADDRESS) faults.push(`too small: "${text.words}"`);
    if (/\{\{|undefined|NaN/.test(text.words)) faults.push(`unfilled: "${text.words}"`);
    for (const other of texts.slice(index + 1)) {
      const { left, right, top, bottom } = inkOf(other);
      const across = Math.min(right, ink.right) - Math.max(left, ink.left);
      const down = Math.min(bottom, ink.bottom) - Math.max(top, ink.top);
      if (across > 1 && down > 1) faults.push(`"${text.words}" overlaps "${other.words}"`);
    }
  });
  return faults;
}

// Each fault once, with the first scene that has it.
function faultList() {
  const places = new Map();
  return {
    add: (place, faults) => faults.forEach((fault) => places.has(fault) || places.set(fault, place)),
    all: () => [...places].map(([fault, place]) => `${place}: ${fault}`),
  };
}

// Runs in the watch page. Its own projector paints each scene at once, where the page's would wait for frames.
// It takes and gives JSON, which Playwright carries many times as fast as objects.
function paintScenes({ worldsJson, address, stageKeys, withPictures }) {
  /* global Projector, JoinCode, LAYOUTS, Words, t */
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const layout = innerHeight > innerWidth ? LAYOUTS.upright : LAYOUTS.wide;
  const projector = new Projector(canvas);
  const invite = { address, modules: JoinCode.pictureOf(["10", "01"]) };
  for (const code of [projector.joinCode, ...projector.teamCodes]) code.invite = invite;
  const watchKeys = [
    { key: "F", meaning: t("screen.key.full_screen") },
    { key: "C", meaning: t("screen.key.code_here") },
  ];
  const paint = (world, host) => {
    projector.joinCode.hostname = world.join_url ? new URL(world.join_url).hostname : "";
    const { teams } = world.desk;
    const players = teams.reduce((sum, team) => sum + team.players, 0);
    const scene = {
      ...projector.sceneOf(world),
      teams,
      players,
      host,
      muted: host,
      keys: host ? stageKeys : watchKeys,
    };
    projector.brush.begin(layout.stage);
    projector.painter.paint(layout, scene, 1);
    const picture = withPictures && host ? canvas.toDataURL().split(",")[1] : null;
    return { texts: canvas.drawn.texts, description: Words.description(scene), picture };
  };
  const frames = JSON.parse(worldsJson).map((world) => [paint(world, true), paint(world, false)]);
  canvas.remove();
  return JSON.stringify(frames);
}

function savePicture(name, base64) {
  if (base64) fs.writeFileSync(`${process.env.CROWDSNAKE_PICTURES}/${name.replace(/\W+/g, "-")}.png`, base64, "base64");
}

function wordingFaults(tag, { texts, description }) {
  const said = [...texts.map(({ words }) => words), description].filter(
    (words) => !UNTRANSLATED.some((own) => words.includes(own)),
  );
  const stray = hasLatinLetters(tag)
    ? []
    : said.flatMap((words) => strayWords(words.replace(TYPED, ""))).map((word) => `not translated: ${word}`);
  const isMisread = ({ words, direction }) => /\p{Script=Arabic}/u.test(words) !== (direction === "rtl");
  return [...stray, ...texts.filter(isMisread).map(({ words }) => `the wrong way round: "${words}"`)];
}

describe("the projector's picture in a page", () => {
  let browser;
  before(async () => (browser = await launchBrowser()));
  after(() => browser.close());

  it("has no text cut off, overlapping, tiny or untranslated in any scene", async (t) => {
    const server = await startServer(t);
    const room = `${server.url}r/K7M2XP/`;
    await display(t, room);
    const { page } = await openWatchPage(t, browser, "about:blank");
    const worldsJson = JSON.stringify(STILL_SCENES.map(([, world]) => world));
    const withPictures = Boolean(process.env.CROWDSNAKE_PICTURES);
    const faults = faultList();
    for (const tag of LANGUAGES_TO_TRY) {
      await page.goto(`${room}watch?lang=${tag}`);
      const stageKeys = STAGE_KEYS.map(([key, name]) => ({ key, meaning: TEXTS[tag][`stage.key.${name}`] }));
      for (const screen of [WIDE, UPRIGHT]) {
        const { viewport } = screen;
        await page.setViewportSize(viewport);
        const frames = JSON.parse(
          await page.evaluate(paintScenes, { worldsJson, address: ADDRESS, stageKeys, withPictures }),
        );
        STILL_SCENES.forEach(([name], index) => {
          const place = `${tag} ${viewport.width} ${name}`;
          for (const frame of frames[index]) {
            faults.add(place, [...faultsIn(frame.texts, screen), ...wordingFaults(tag, frame)]);
            savePicture(place, frame.picture);
          }
        });
      }
    }
    assert.deepEqual(faults.all(), []);
  });

  it("follows the host's language without a reload, unless its address names one", async (t) => {
    const game = await startGame(t, ["--language", "de"]);
    const following = await openWatchPage(t, browser, `${game.url}watch`, { locale: "fr-FR" });
    const fixed = await openWatchPage(t, browser, `${game.url}watch?lang=es`);
    await following.shows(/0 Spieler[^]*Vollbild/);

    const host = await remote(t, await remoteLink(t));
    host.command("language", { value: "ar" });
    await following.shows(/ملء الشاشة/);
    assert.equal(await following.page.getAttribute("html", "dir"), "rtl");
    assert.match(await following.page.getAttribute("#stage", "aria-label"), /الردهة/);
    host.command("language", { value: "auto" });
    await following.shows(/0 joueur/);
    await fixed.shows(/0 jugadores/);
  });

  it("passes axe, and has a link to hosting that a keyboard reaches and large text does not cut off", async (t) => {
    const server = await startServer(t);
    const tab = await openWatchPage(t, browser, `${server.url}watch?lang=de`, UPRIGHT);
    const { page } = tab;
    await doubleTextSize(tab);
    await tab.says(/Leitest du das Spiel/);
    assert.deepEqual([...(await axeFaults(page)), ...(await layoutFaults(page))], []);
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.href), `${server.url}host?lang=de`);

    keepShowing(t, await display(t, server.url), SCENES["teams, results"]);
    await tab.shows(/Sonne gewinnt/);
    assert.deepEqual(await axeFaults(page), []);
  });

  it("moves only the game for those who ask for reduced motion", async (t) => {
    const server = await startServer(t);
    const calm = { ...SCENES["twists, playing"], fog: true, desk: undefined, seconds_left: 6.9, round_seconds_left: 7 };
    const events = [{ kind: "crashed", team: 0, places: [[800, 450]] }];
    // All that differs is ornament: sparks, drifting fog, the stars round a stunned head, and the beat of the walls.
    const later = (tick) => ({ ...calm, tick: calm.tick + tick, seconds_left: 6.4, events, locked: true });
    const show = keepShowing(t, await display(t, server.url), { ...calm, locked: true });
    const { page, shows } = await openWatchPage(t, browser, `${server.url}watch?hide`, { reducedMotion: "reduce" });
    await shows(/locked/);
    const picture = await pixelsOf(page, "stage");
    const isUnchanged = async () => picture.equals(await pixelsOf(page, "stage"));

    // An unlocked room between two locked ones tells when the later world is on the screen.
    show({ ...later(200), locked: false });
    await shows(/^(?![^]*locked)/);
    show(later(202));
    await shows(/locked/);
    assert.ok(await isUnchanged());
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await untilEqual(isUnchanged, false);
  });
});

describe("the window", () => {
  const startRefused = (t) => run(t, "crowdsnake", ["--bind", "127.0.0.1", "--view", "window", "--language", "ja"]);
  const windowLanguages = async (t) => (await startRefused(t)).log.match(/It has ([^.]*)/)[1].split(", ");

  it("has no text cut off, overlapping or tiny in any scene", slow, async (t) => {
    const scenes = [
      ...STILL_SCENES.map(([name, world]) => ({ name, world, how: [] })),
      ...["help", "replay", "daily", "offline"].flatMap((how) =>
        STILL_SCENES.filter(([name]) => name.startsWith("grid, ")).map(([name, world]) => ({
          name: `${name}, ${how}`,
          world,
          how: [how],
        })),
      ),
    ];
    const drawn = await windowLanguages(t);
    const faults = faultList();
    for (const language of LANGUAGES_TO_TRY.filter((tag) => drawn.includes(tag) || tag === "ja")) {
      const choices = { match: "free", teams: 2, seconds: 0 };
      const lines = scenes.flatMap(({ world, how }) => [
        ...how,
        { ...world, choices: { ...choices, ...world.choices, language } },
      ]);
      const frames = await paintInWindow(t, lines, { width: 1920, height: 1080, room: "K7M2XP", textsOnly: true });
      scenes.forEach(({ name, how }, index) => {
        const { texts } = frames[index];
        // The list of keys covers all else.
        const first = how[0] === "help" ? texts.findIndex(({ size, y }) => size === 84 && y === 84) : 0;
        faults.add(`${language} ${name}`, faultsIn(texts.slice(first), WIDE));
      });
      const lobby = frames[0].texts.map(({ words }) => words);
      const expected = drawn.includes(language) ? TEXTS[language]["game.mode.coop.title"] : "--view browser";
      assert.ok(lobby.join("\n").includes(expected), `${language}: ${lobby}`);
    }
    assert.deepEqual(faults.all(), []);
  });

  it("offers only languages of which Inter has every letter", async (t) => {
    const { stdout } = await exec("fc-list", ["--format", "%{charset}\n", "Inter:style=Bold"]);
    const ranges = stdout
      .split("\n")[0]
      .split(" ")
      .map((range) => range.split("-").map((hex) => parseInt(hex, 16)));
    const isInInter = (letter) =>
      ranges.some(([first, last = first]) => first <= letter.codePointAt(0) && letter.codePointAt(0) <= last);
    const tags = await windowLanguages(t);
    assert.ok(tags.includes("uk"));
    for (const tag of tags) {
      const letters = new Set(Object.values(TEXTS[tag]).join("").replaceAll("\n", "") + (1234567).toLocaleString(tag));
      assert.deepEqual(
        [...letters].filter((letter) => !isInInter(letter)),
        [],
        tag,
      );
    }
  });

  it("refuses a language that it cannot draw, and names the stage", async (t) => {
    assertFails(await startRefused(t), /cannot draw the language ja\. It has de, en, .*--view browser/);
  });

  it("gives way to the stage for such a language, unless it was asked for", async (t) => {
    const game = programs.start(t, "crowdsnake", ["--bind", "127.0.0.1", "--port", 0, "--language", "ja"], {
      env: { BROWSER: "true" },
    });
    await game.logs(/cannot draw the language ja, so the game is shown on the stage[^]*Listening on/);
  });

  for (const env of [{ LC_ALL: "ja_JP.UTF-8" }, { LANGUAGE: "nl:ja_JP:de" }]) {
    it(`names the stage to a system with ${Object.keys(env)} set to such a language`, async (t) => {
      const screen = await startScreen(t, "320x200");
      const game = await startGame(t, ["--view", "window"], { env: { ...screen.env, ...env } });
      await game.logs(/cannot draw the language ja, and shows English.*--view browser/);
    });
  }

  it("names the stage for a match file in letters that it cannot draw", async (t) => {
    const file = `${programs.tempFolder(t)}/own.toml`;
    fs.writeFileSync(file, '[[round]]\nmode = "teams"\ntitle = "ヘビ"\n');
    const screen = await startScreen(t, "320x200");
    const game = await startGame(t, ["--view", "window", "--match", file], { env: screen.env });
    const host = await remote(t, await remoteLink(t));
    host.command("next");
    await game.logs(/cannot draw some letters.*--view browser/);
  });
});

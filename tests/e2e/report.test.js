// The page that `crowdsnake-bots arena --report` writes, opened from its file.
// With CROWDSNAKE_PICTURES=FOLDER, the report of a thousand games is saved there.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { after, before, describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { RELEASE_BIN, slow, sleep, until, untilEqual, tempFolder, start, run, assertFails } = programs;
const { launchBrowser, openLaptop, openPhone } = require("./support/screens.js");
const { spyOnCanvases, textsOn } = require("./support/canvas-spy.js");
const { axeFaults } = require("./support/legibility.js");

const MARKUP = `</script><img src=x onerror="alert('x')"><!--`;
const CRASHER = ["--bot", "Crasher", "echo 1; exit 3"];
const HANGER = ["--bot", "Hanger", "echo 1; exec sleep 300"];
// It never votes the same way twice.
const DICE = [
  "--bot",
  "Dice",
  `python3 -uc 'import sys,random;input();[print(random.choice("1248")) for _ in sys.stdin]'`,
];
const NARROW = { viewport: { width: 320, height: 640 } };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

async function report(t, args, options) {
  const folder = `${tempFolder(t)}/new/report`;
  const { code, out, log } = await run(t, "crowdsnake-bots", ["arena", "--json", "--report", folder, ...args], options);
  assert.equal(code, 0, log);
  assert.deepEqual(fs.readdirSync(folder), ["index.html"]);
  assert.ok(log.includes(`The report is ${folder}/index.html`), log);
  return { file: `${folder}/index.html`, result: JSON.parse(out) };
}

async function open(t, file, device = openLaptop, options = {}) {
  const tab = await device(t, browser, undefined, options);
  tab.requests = [];
  tab.page.on("request", (request) => tab.requests.push(request.url()));
  await tab.page.addInitScript(spyOnCanvases);
  await tab.page.goto(`file://${file}`);
  tab.drawn = async () => (await textsOn(tab.page, "picture")).map(({ words }) => words);
  tab.draws = (words) => until(async () => (await tab.drawn()).includes(words));
  tab.time = () => tab.page.innerText("#time");
  tab.rows = (table) =>
    tab.page.$$eval(`#${table} tbody tr`, (rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim())),
    );
  await until(tab.time);
  return tab;
}

async function assertLegible({ page }) {
  assert.deepEqual(await axeFaults(page), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

describe("the arena's report", { concurrency: 2 }, () => {
  it("has the ranking, each pairing and the forfeits, and keeps the bots' text as text", async (t) => {
    const bots = ["--bot", MARKUP, "seek", "--bot", "ثعبان", "random", "--bot", "Chatty", "echo '</script>'; cat"];
    const { file, result } = await report(t, ["--games", 12, "--round-seconds", 15, ...bots]);
    const tab = await open(t, file);
    const { page } = tab;
    assert.equal(await page.innerText("h1"), `First place: ${MARKUP}`);
    assert.deepEqual(
      (await tab.rows("ranking")).map((cells) => cells.slice(0, 3)),
      result.table.map((row) => [`${row.place}`, result.bots[row.bot].name, `${row.rating} ±${row.margin}`]),
    );
    assert.deepEqual(await tab.rows("pairings"), [
      [MARKUP, "", "4–0", "4–0"],
      ["ثعبان", "0–4", "", "4–0"],
      ["Chatty", "0–4", "0–4", ""],
    ]);
    assert.match(await page.innerText("#forfeits"), /^Chatty printed '<\/script>', and .*\s+8 games, first in game 3 /);
    assert.match(await page.innerText("#bots"), /echo '<\/script>'; cat/);

    await page.getByRole("button", { name: "watch Chatty and ثعبان" }).click();
    await tab.draws("Chatty");
    await tab.draws("ثعبان");
    assert.match(await page.innerText("#showing"), /Chatty printed/);
    assert.doesNotMatch(await page.innerText("#clips"), /onerror/);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual(tab.requests, [`file://${file}`]);
    await assertLegible(tab);
    await assertLegible(await open(t, file, openPhone, NARROW));
  });

  it("replays the games that were really played", async (t) => {
    const records = tempFolder(t);
    const options = ["--mode", "raid", "--games", 6, "--round-seconds", 5, "--record", records];
    const { file, result } = await report(t, [...options, "raider", ...DICE, ...CRASHER]);
    const { page } = await open(t, file);
    const films = await page.evaluate(() =>
      Promise.all(
        /* global TOURNAMENT, Film */
        TOURNAMENT.reel.clips.map(async (clip) => {
          const { names, snakes } = (await Film.unpack(clip)).frameAt(clip.film.last_tick).world;
          return { game: clip.about.game, names, snakes };
        }),
      ),
    );
    assert.equal(new Set(films.map(({ names }) => [...names].sort().join())).size, 3);
    for (const { game, names, snakes } of films) {
      const lines = fs
        .readFileSync(`${records}/${result.games[game - 1].replays[0]}`, "utf8")
        .trim()
        .split("\n");
      const played = JSON.parse(lines.at(-2)).snakes;
      assert.deepEqual(names, JSON.parse(lines[0]).names);
      const [ours, theirs] = [snakes, played].map((all) => all.flatMap(({ score, links }) => [score, ...links.flat()]));
      assert.equal(ours.length, theirs.length);
      assert.deepEqual(
        ours.filter((number, index) => Math.abs(number - theirs[index]) > 0.6),
        [],
      );
    }
  });

  it("plays, pauses, seeks and changes speed by mouse, keyboard and touch", async (t) => {
    const { file } = await report(t, ["--games", 2, "--round-seconds", 30, "seek", "random"]);
    const tab = await open(t, file);
    const { page } = tab;
    assert.equal(await tab.time(), "0:00 / 0:30");
    await tab.click("Play");
    await tab.draws("0:29");
    await tab.click("Pause");
    const paused = await tab.time();
    await sleep(1100);
    assert.equal(await tab.time(), paused);

    await page.press("#seek", "End");
    await tab.draws("seek wins");
    assert.ok(!(await tab.drawn()).includes("Waiting for the host"));
    await page.press("#picture", "ArrowLeft");
    await tab.draws("0:05");
    await page.press("#seek", "Home");
    for (let press = 0; press < 4; press++) await page.press("#picture", "ArrowUp");
    await page.press("#picture", "Space");
    await untilEqual(tab.time, "0:30 / 0:30", 25);
    assert.deepEqual([await page.inputValue("#speed"), await page.innerText("#play")], ["8", "Play"]);

    const phone = await open(t, file, openPhone, NARROW);
    await phone.page.tap("#seek");
    await phone.draws("0:15");
    await phone.page.tap("#picture");
    await phone.draws("0:14");
  });

  for (const [name, args, ranked, pairings, drawn] of [
    ["one bot", ["--mode", "grid", "seek"], ["seek"], 0, "seek"],
    ["one bot and the machine", ["--mode", "machine", "troll"], ["the machine", "troll"], 2, "Machine"],
    ["bots that play alone", ["--mode", "fog", "seek", "troll", "sek"], ["seek", "troll", "sek"], 6, "seek"],
    ["one field", ["--one-field", "seek", "troll", "sek"], ["seek", "troll", "sek"], 6, "sek"],
  ]) {
    it(`fits ${name}`, async (t) => {
      const tab = await open(t, (await report(t, ["--games", 2, "--round-seconds", 15, ...args])).file);
      assert.deepEqual(await tab.page.locator("#ranking tbody th").allInnerTexts(), ranked);
      const cells = tab.page.locator("#pairings button:visible");
      assert.equal(await cells.count(), pairings);
      if (pairings > 0) await cells.first().click();
      await tab.draws(drawn);
      assert.doesNotMatch(await tab.text(), /NaN|undefined|null|no such replay|interrupted/);
    });
  }

  it("takes a name that is not UTF-8", async (t) => {
    const limits = `set -- "$@" --bot "$(printf 'Zo\\353')" seek`;
    const tab = await open(t, (await report(t, ["--games", 1, "--round-seconds", 1], { limits })).file);
    await tab.draws("Zo\ufffd");
  });

  it("is written after Ctrl+C, and only then replaces the earlier one", async (t) => {
    const { file } = await report(t, ["--games", 1, "--round-seconds", 1, "seek"]);
    const earlier = fs.readFileSync(file, "utf8");
    const arena = (...args) => start(t, "crowdsnake-bots", ["arena", "--report", path.dirname(file), ...args]);

    const stuck = arena("echo started >&2; exec sleep 300");
    await stuck.logs(/started/);
    assert.equal(await stuck.stop("SIGINT"), 130);
    const running = arena("--games", 1e6, "--round-seconds", 1, "seek", "random", "troll");
    await running.logs(/\b[1-9]\d* of \d+ games/);
    assert.equal(fs.readFileSync(file, "utf8"), earlier);

    assert.equal(await running.stop("SIGINT"), 130);
    const games = Number(running.out.match(/^\d+/)[0]).toLocaleString("en");
    await (await open(t, file)).says(new RegExp(`${games} games of teams[^]*The run was interrupted`));
  });

  it("leaves the earlier one whole on a full disk", async (t) => {
    const args = ["--games", 1, "--round-seconds", 1, "seek"];
    const { file } = await report(t, args);
    const [folder, earlier] = [path.dirname(file), fs.readFileSync(file, "utf8")];
    const failed = await run(t, "crowdsnake-bots", ["arena", "--report", folder, ...args], { limits: "ulimit -f 20" });
    assert.deepEqual([failed.code, fs.readdirSync(folder)], [1, ["index.html"]]);
    assert.match(failed.out + failed.log, /Mean score[^]*Cannot write a report into/);
    assert.equal(fs.readFileSync(file, "utf8"), earlier);
  });

  it("is refused before any game where it cannot be written, or would replace another page", async (t) => {
    const folder = tempFolder(t);
    fs.writeFileSync(`${folder}/index.html`, "My own page");
    for (const [place, pattern] of [
      [`${folder}/index.html/report`, /Cannot write a report into .*: Not a directory/],
      [folder, /its index.html is not a report/],
    ])
      assertFails(await run(t, "crowdsnake-bots", ["arena", "--report", place, `touch ${folder}/played`]), pattern);
    assert.deepEqual(fs.readdirSync(folder), ["index.html"]);
    assert.equal(fs.readFileSync(`${folder}/index.html`, "utf8"), "My own page");
  });
});

it("eight bots play 1,000 games to a report, although one crashes and one hangs", slow, async (t) => {
  const bots = ["raider", "seek", "crowd", "random", "troll", "python3 examples/arena_bot.py", ...CRASHER, ...HANGER];
  const began = Date.now();
  const { file, result } = await report(t, ["--mode", "raid", "--games", 1000, ...bots], { bin: RELEASE_BIN });
  const { size } = fs.statSync(file);
  t.diagnostic(`${result.games.length} games in ${(Date.now() - began) / 1000} s, and a page of ${size} bytes`);
  assert.ok(size < 8.5e6);

  const tab = await open(t, file);
  await tab.says(/1,008 games of raid[^]*Crasher exited with code 3[^]*Hanger was withdrawn/);
  const cells = await tab.page.locator("#pairings button").all();
  assert.equal(cells.length, 56);
  for (const cell of cells) {
    const [, bot, rival] = (await cell.getAttribute("aria-label")).match(/watch (.*) and (.*)/);
    await cell.click();
    await tab.draws(bot);
    await tab.draws(rival);
  }
  await assertLegible(tab);
  await assertLegible(await open(t, file, openPhone, NARROW));
  if (process.env.CROWDSNAKE_PICTURES) fs.copyFileSync(file, `${process.env.CROWDSNAKE_PICTURES}/report.html`);
});

it("thirty bots have the end of a game for each pairing", slow, async (t) => {
  const { file } = await report(t, ["--mode", "raid", "--games", 1, ...Array(30).fill("seek")], { bin: RELEASE_BIN });
  assert.ok(fs.statSync(file).size < 8.5e6);
  const tab = await open(t, file);
  assert.match(await tab.page.innerText("#about-clips"), /only the last \d0 seconds/);
  await tab.page.locator("#pairings button").last().click();
  await tab.draws("seek 30");
  await tab.page.press("#seek", "End");
  await untilEqual(tab.time, "1:30 / 1:30");
  await tab.page.press("#seek", "Home");
  assert.match(await tab.time(), /^1:[02]0 /);
});

// The pages, with worlds from an outside display that sends only the fields of the first protocol.
const { describe, it, before, after } = require("node:test");
const { untilEqual, startServer } = require("./support/programs.js");
const { display } = require("./support/sockets.js");
const { untilMatch, launchBrowser, openLaptop, openPhone } = require("./support/screens.js");
const teams = require("../../shared/game/teams.json");
const modes = require("../../shared/game/modes.json");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const snakesWith = (scores) =>
  scores.map((score, team) => ({ team, score, alive: true, velocity: [1, 0], links: [[100 * team, 100]] }));

// Notes the words of the latest frame, and the middles of its discs.
async function openWatchPage(t, url) {
  const { page } = await openLaptop(t, browser);
  await page.setViewportSize({ width: 480, height: 270 });
  await page.addInitScript(() => {
    const pen = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    pen.clearRect = () => (window.drawn = []);
    pen.fillText = (text) => window.drawn.push(text);
    pen.arc = (x, y) => window.drawn.push(`disc at ${x},${y}`);
  });
  await page.goto(`${url}watch`);
  return (pattern) => untilMatch(() => page.evaluate(() => window.drawn.join("\n")), pattern);
}

describe("the pages", { concurrency: 3 }, () => {
  it("name all eight teams and the winner", async (t) => {
    const { url } = await startServer(t);
    const [host, shows] = [await display(t, url), await openWatchPage(t, url)];
    host.show({ mode: "teams", phase: "results", snakes: snakesWith([1, 2, 3, 4, 5, 6, 7, 8]) });
    await shows(/Clay wins/);
    for (const { emblem, name } of teams) await shows(new RegExp(`${emblem} ${name}`));
  });

  it("draw cells and tell a death, where the world names only its mode", async (t) => {
    const { url } = await startServer(t);
    const [host, shows] = [await display(t, url), await openWatchPage(t, url)];
    const snake = { team: 0, score: 0, alive: false, velocity: [1, 0], links: [[2, 1]] };
    host.show({ mode: "grid", phase: "results", field: [32, 18], snakes: [snake] });
    await shows(/disc at 125,75\n[^]*Game over/);
  });

  it("tell a draw only to the teams that share the top score", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    host.send({ type: "teams", count: 2 });
    const pad = await openPhone(t, browser, url);
    await pad.says(/● Sun/);
    for (const [scores, words] of [
      [[1, 5, 5], /Well played\s+● 1 ◆ 5 ▲ 5/],
      [[5, 1, 5, 0], /A draw\s+● 5\s+(?!◆)/],
    ]) {
      host.show({ mode: "teams", snakes: snakesWith(scores) });
      await pad.says(/Go!/);
      host.show({ mode: "teams", phase: "results", snakes: snakesWith(scores) });
      await pad.says(words);
    }
  });

  it("offer every mode of the table on the remote", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    const { page } = await openPhone(t, browser, `${url}remote#${host.remoteKey}`);
    await untilEqual(
      () => page.locator("#mode button").allInnerTexts(),
      modes.map(({ name }) => name),
    );
  });
});

// The pad and the remote in Chromium: on this machine, on a slow phone and over a slow line, alone and in a hall.
// Usage: node bench/pad.js [PART…]
const fs = require("node:fs");
const support = require("./support.js");
const programs = support("programs");
const { busyWorld, startBusyRoom } = support("busy-scenes");
const { keepShowing } = support("games");
const { moment, measureFrames, momentOfFrame } = support("page-timing");
const { launchBrowser, openLaptop, openPhone } = support("screens");
const { startSlowLine } = support("slow-line");
const { display, remote } = support("sockets");
const { BIN, scoped, median, figure, runParts, report } = require("./rig.js");

const { sleep, untilEqual } = programs;
/** @typedef {import("./rig.js").Scope} Scope */
/** @typedef {import("playwright-core").Browser} Browser */

const RUNS = 5;
const SLOW_PHONE = { slowdown: 6, deviceScaleFactor: 2 };
const SLOW_LINE = { roundTripMs: 400, kilobitsASecond: 400 };

/** With a fresh profile, and so an empty cache. @param {Scope} scope @param {Browser} browser */
async function openBlankPhone(scope, browser, { slowdown = 1, ...options }) {
  const phone = await openPhone(scope, browser, undefined, options);
  await phone.devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  return phone;
}

/** @param {any} host the display's socket @param {string} direction @returns {Promise<number>} */
const momentOfVote = (host, direction) =>
  new Promise((resolve) => {
    const check = () => {
      if (!host.votes()[direction]) return;
      host.socket.off("message", check);
      resolve(moment());
    };
    host.socket.on("message", check);
  });

/** From the touch to the display's tally. @param {any} pad @param {any} host @param {string} direction */
async function msForTap(pad, host, direction) {
  const { x, y, width, height } = await pad.page.locator(`#${direction}`).boundingBox();
  const counted = momentOfVote(host, direction);
  const touched = moment();
  await pad.touch("touchStart", { x: x + width / 2, y: y + height / 2 });
  const milliseconds = (await counted) - touched;
  await pad.touch("touchEnd");
  return milliseconds;
}

// Runs in the page. It is a player who taps Up from the moment that it is there, until the pad shows a vote.
function tapImpatiently() {
  const timer = setInterval(() => {
    if (document.getElementById("vote")?.textContent) clearInterval(timer);
    else document.getElementById("up")?.click();
  }, 50);
}

/** @param {Scope} scope @param {Browser} browser @param {{url: string, host: any}} room @param {object} phone */
async function joinOnce(scope, browser, { url, host }, phone) {
  const pad = await openBlankPhone(scope, browser, phone);
  await pad.page.addInitScript(tapImpatiently);
  const [counted] = await Promise.all([momentOfVote(host, "up"), pad.page.goto(url)]);
  await sleep(500);
  const { asked, paint, keys } = await pad.page.evaluate(`({
    asked: performance.timeOrigin,
    paint: performance.getEntriesByName("first-contentful-paint")[0].startTime,
    keys: performance.getEntriesByType("navigation")[0].domInteractive,
  })`);
  return {
    "first paint": paint,
    "the keys take taps": keys,
    "the first tap reaches the display": counted - asked,
    "a later tap reaches it": await msForTap(pad, host, "left"),
  };
}

/** @param {Scope} scope @param {string} name @param {object} phone @param {typeof SLOW_LINE} [line] */
async function join(scope, name, phone, line) {
  const server = await programs.startServer(scope, [], { bin: BIN });
  const host = await display(scope, server.url);
  keepShowing(scope, host);
  const url = line ? await startSlowLine(scope, server.port, line) : server.url;
  const browser = await launchBrowser(scope);
  /** @type {Record<string, number>[]} */
  const runs = [];
  while (runs.length < RUNS) {
    runs.push(await scoped((run) => joinOnce(run, browser, { url, host }, phone)));
    await untilEqual(host.players, [0]);
  }
  for (const step of Object.keys(runs[0])) report(`${name}: ${step}, ms`, median(runs.map((run) => run[step])));
}

/** @param {Scope} scope @param {number} teams @param {number} links */
async function steerByBoard(scope, teams, links) {
  const { url, host } = await startBusyRoom(scope, (/** @type {number} */ tick) => busyWorld(teams, links, tick));
  const pad = await openBlankPhone(scope, await launchBrowser(scope), SLOW_PHONE);
  await pad.page.goto(url);
  await Promise.all([pad.page.waitForResponse(/board\.js/), pad.click("Board")]);
  const name = `A slow phone's board, ${teams} snakes of ${links} links`;
  report(`${name}: frames a second`, (await measureFrames(pad, 5)).perSecond);
  const taps = [];
  while (taps.length < 3 * RUNS) taps.push(await msForTap(pad, host, taps.length % 2 ? "left" : "up"));
  report(`${name}: a tap reaches the display, ms`, median(taps));
}

/** From the deed to the frame that shows its effect. @param {() => unknown} act @param {any} tab @param {string} effect */
async function msUntil(act, tab, effect) {
  const start = moment();
  const [shown] = await Promise.all([momentOfFrame(tab, effect), act()]);
  return shown - start;
}

/** A match of one round in eight teams, with simulated players. @param {Scope} scope @param {number} players */
async function endMatch(scope, players) {
  const file = `${programs.tempFolder(scope)}/final.toml`;
  fs.writeFileSync(file, '[[round]]\nmode = "teams"\n');
  const game = await programs.startGame(scope, ["--match", file, "--teams", 8], { bin: BIN });
  programs.start(scope, "crowdsnake-bots", ["swarm", game.url, "--count", players], { bin: BIN });
  const link = await programs.remoteLink(scope, [], { bin: BIN });
  const [browser, host] = [await launchBrowser(scope), await remote(scope, link)];
  await host.sees("room", (/** @type {RoomInfo} */ room) => room.players === players);
  const name = `${figure(players)} players`;

  await scoped(async (visit) => {
    const phone = await openBlankPhone(visit, browser, SLOW_PHONE);
    const opened = moment();
    await phone.page.goto(link, { waitUntil: "commit" });
    const shown = await momentOfFrame(phone, `document.querySelector("#players li")`);
    report(`${name}: the remote lists them on a slow phone, ms`, shown - opened);
    const spot = await phone.centre("Introduce the final");
    await sleep(1000);
    const tap = () => phone.page.touchscreen.tap(spot.x, spot.y);
    report(`${name}: it shows a tap's effect, ms`, await msUntil(tap, phone, `byId("next").innerText.match(/Start/)`));
  });

  const pad = await openPhone(scope, browser, game.url);
  host.command("next");
  await pad.says(/Go!/);
  await pad.hold("Up");
  await sleep(3000);
  const screen = await openLaptop(scope, browser, `${game.url}watch`);
  await screen.page.getByRole("img", { name: /playing/ }).waitFor();
  const [end, next] = ["end", "next"].map((command) => () => host.command(command));
  report(`${name}: a round's end to a pad's rank, ms`, await msUntil(end, pad, `byId("card-rank").innerText`));
  await host.sees("status", (/** @type {Status} */ status) => status.step === "podium");
  const podium = `byId("stage").ariaLabel.match(/podium/)`;
  report(`${name}: “next” to the podium on the projector, ms`, await msUntil(next, screen, podium));
}

runParts({
  fast: (scope) => join(scope, "This machine", {}),
  phone: (scope) => join(scope, "A slow phone", SLOW_PHONE),
  line: (scope) => join(scope, "A slow phone and line", SLOW_PHONE, SLOW_LINE),
  arabic: (scope) => join(scope, "The same in Arabic", { ...SLOW_PHONE, locale: "ar" }, SLOW_LINE),
  board: (scope) => steerByBoard(scope, 2, 20),
  fullBoard: (scope) => steerByBoard(scope, 8, 200),
  class: (scope) => endMatch(scope, 30),
  hall: (scope) => endMatch(scope, 10000),
});

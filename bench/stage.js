// The projector's page in Chromium, without a GPU: how smoothly it draws, and how soon it has a new room's QR code.
// The stage and the watch page share the picture's code.
// Usage: node bench/stage.js [PART…]
const support = require("./support.js");
const programs = support("programs");
const { busyWorld, busyRaid, startBusyRoom } = support("busy-scenes");
const { hostLink, openRoom } = support("hosted");
const { measureFrames, momentOfFrame } = support("page-timing");
const { launchBrowser, openLaptop } = support("screens");
const { startSlowLine } = support("slow-line");
const { BIN, scoped, median, figure, runParts, report } = require("./rig.js");

/** @typedef {import("./rig.js").Scope} Scope */

const SECONDS = 10;
const RUNS = 5;
const PROJECTOR = { viewport: { width: 1920, height: 1080 } };
// A screen's 60 are 59.94 on some machines, and a sample may begin or end between two frames.
const LEAST_FRAMES_A_SECOND = 59;
const LINES = {
  "50 ms and 10 Mbit/s": { roundTripMs: 50, kilobitsASecond: 10000 },
  "400 ms and 400 kbit/s": { roundTripMs: 400, kilobitsASecond: 400 },
};

/** @param {Scope} scope @param {string} name @param {{url: string}} room @param {number} [leastFrames] a second */
async function drawRoom(scope, name, room, leastFrames) {
  const tab = await openLaptop(scope, await launchBrowser(scope), `${room.url}watch`, PROJECTOR);
  await tab.page.getByRole("img", { name: /playing/ }).waitFor();
  const { perSecond, busyMs, longestMs } = await measureFrames(tab, SECONDS);
  report(`${name}: frames a second`, perSecond, undefined, leastFrames);
  report(`${name}: script and paint, ms a frame`, busyMs);
  report(`${name}: longest frame, ms`, longestMs);
}

/** @param {Scope} scope @param {string} mode */
async function drawRound(scope, mode) {
  const game = await programs.startGame(scope, ["--mode", mode, "--bots", 30, "--auto"], { bin: BIN });
  await drawRoom(scope, `A round of ${mode} with 30 bots`, game, LEAST_FRAMES_A_SECOND);
}

/** @param {Scope} scope @param {number} teams @param {number} links @param {number} [leastFrames] a second */
async function drawSnakes(scope, teams, links, leastFrames) {
  const room = await startBusyRoom(scope, (/** @type {number} */ tick) => busyWorld(teams, links, tick));
  await drawRoom(scope, `${teams} snakes of ${figure(links)} links`, room, leastFrames);
}

// Runs in the page. The QR code is the only picture that the stage draws.
function noteClickAndCode() {
  addEventListener("click", ({ timeStamp }) => Object.assign(window, { clicked: performance.timeOrigin + timeStamp }));
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (/** @type {any[]} */ ...args) {
    Object.assign(window, { hasCode: true });
    Reflect.apply(drawImage, this, args);
  };
}

/** Each time in a fresh profile. @param {import("playwright-core").Browser} browser @param {string} link */
async function msToQrCode(browser, link) {
  const times = [];
  while (times.length < RUNS) {
    const time = await scoped(async (scope) => {
      const tab = await openLaptop(scope, browser, link, PROJECTOR);
      await tab.page.evaluate(noteClickAndCode);
      const [shown] = await Promise.all([momentOfFrame(tab, "window.hasCode"), tab.click("Open a room")]);
      return shown - (await tab.page.evaluate("clicked"));
    });
    times.push(time);
  }
  return median(times);
}

runParts({
  round: (scope) => drawRound(scope, "teams"),
  fog: (scope) => drawRound(scope, "fog"),
  two: (scope) => drawSnakes(scope, 2, 200, LEAST_FRAMES_A_SECOND),
  eight: (scope) => drawSnakes(scope, 8, 50, LEAST_FRAMES_A_SECOND),
  long: (scope) => drawSnakes(scope, 8, 200, LEAST_FRAMES_A_SECOND),
  // More than a snake eats in the longest round, which is an hour.
  longest: (scope) => drawSnakes(scope, 8, 2000),

  async raid(scope) {
    const room = await startBusyRoom(scope, busyRaid);
    await drawRoom(scope, "A raid of eight with 300 scraps", room, LEAST_FRAMES_A_SECOND);
  },

  async opening(scope) {
    const server = await programs.startServer(scope, [], { bin: BIN });
    const browser = await launchBrowser(scope);
    const { hash } = new URL(await hostLink(scope));
    /** @param {string} setting @param {string} url @param {number} [most] */
    const open = async (setting, url, most) =>
      report(`“Open a room” to its QR code, ${setting}, ms`, await msToQrCode(browser, `${url}host${hash}`), most);
    await open("on loopback", server.url, 1000);
    for (const [name, speed] of Object.entries(LINES))
      await open(`over ${name}`, await startSlowLine(scope, server.port, speed));
    for (let count = 0; count < 500; count++) await openRoom(server.url, programs.KEY);
    await open("on loopback beside 500 rooms", server.url, 1000);
  },
});

// Times what a page does in Chromium, for the benchmarks. Moments are milliseconds since 1970, in Node and in the page.

/** @typedef {{page: import("playwright-core").Page, devtools: import("playwright-core").CDPSession}} Tab */

const moment = () => performance.timeOrigin + performance.now();

/** Runs in the page. @param {number} seconds @returns {Promise<number[]>} the milliseconds from each frame to the next */
function timeFrames(seconds) {
  return new Promise((resolve) => {
    /** @type {number[]} */
    const times = [];
    /** @param {number} now */
    const frame = (now) => {
      times.push(now);
      if (now - times[0] < seconds * 1000) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    };
    requestAnimationFrame(frame);
  });
}

/** Without a graphics card a canvas is painted on the page's own thread, so `busyMs` includes that. @param {Tab} tab @param {number} seconds */
async function measureFrames({ page, devtools }, seconds) {
  const busySeconds = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Number(metrics.find((metric) => metric.name === "TaskDuration")?.value);
  };
  await page.evaluate(timeFrames, 1);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const before = await busySeconds();
  const gaps = await page.evaluate(timeFrames, seconds);
  const busy = (await busySeconds()) - before;
  await devtools.send("Performance.disable");
  return {
    perSecond: (1000 * gaps.length) / gaps.reduce((sum, gap) => sum + gap),
    busyMs: (1000 * busy) / gaps.length,
    longestMs: Math.max(...gaps),
  };
}

/**
 * The moment at which a frame is done that makes the expression true in the page.
 * @param {Tab} tab @param {string} expression @returns {Promise<number>}
 */
const momentOfFrame = ({ page }, expression) =>
  page.evaluate(`new Promise((resolve) => {
    const check = () => (${expression}) ? setTimeout(() => resolve((${moment})())) : requestAnimationFrame(check);
    requestAnimationFrame(check);
  })`);

module.exports = { moment, measureFrames, momentOfFrame };

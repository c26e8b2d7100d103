// A virtual screen, a terminal, and a browser.
const { execFile } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { promisify } = require("node:util");
const { chromium } = require("playwright-core");
const { BIN, start, isRunning, sleep, until, undo, tempFolder, environment } = require("./programs.js");

const exec = promisify(execFile);

const untilMatch = (read, pattern, seconds) =>
  until(async () => {
    const text = await read();
    if (!pattern.test(text)) throw new Error(`No ${pattern} in:\n${text}`);
    return text.match(pattern);
  }, seconds);

async function readQr(picture) {
  const { stdout } = await exec("zbarimg", ["--quiet", "--raw", "-Sdisable", "-Sqrcode.enable", picture]).catch(
    (error) => {
      if (error.code !== 4) throw error;
      return { stdout: "" };
    },
  );
  return stdout.trim();
}

async function startScreen(t, size = "1280x720", more = []) {
  const xvfb = start(t, "Xvfb", ["-displayfd", 1, "-screen", 0, `${size}x24`, "-nolisten", "tcp", "-noreset", ...more]);
  const env = { DISPLAY: `:${(await until(() => xvfb.out.match(/\d+\n/)))[0].trim()}` };
  const tool = async (name, ...args) =>
    (await exec(name, args.map(String), { env: { ...process.env, ...env } })).stdout;
  const scratch = path.join(tempFolder(t), "screen.png");
  const screen = { env, tool };
  screen.shoot = async (file = scratch) => (await tool("import", "-window", "root", file), file);
  screen.qr = async () => readQr(await screen.shoot());
  screen.key = (...keys) => tool("xdotool", "key", ...keys);
  screen.focus = async () => {
    screen.window = (await until(() => tool("xdotool", "search", "--onlyvisible", "--name", "^Crowdsnake$"))).trim();
    await tool("xdotool", "windowfocus", "--sync", screen.window);
  };
  screen.windowSize = async () =>
    (await tool("xdotool", "getwindowgeometry", screen.window)).match(/Geometry: (\S+)/)[1];
  return screen;
}

// Runs `crowdsnake` in tmux. Afterwards the shell prints the exit code and the terminal's settings.
async function startTerminal(t, args, columns = 80, rows = 24) {
  const folder = tempFolder(t);
  const tmux = async (...words) =>
    (await exec("tmux", ["-u", "-S", `${folder}/tmux`, ...words.map(String)], { env: environment(t) })).stdout;
  const script = `trap : INT; sh -c 'echo $$ > "$0"; exec "$@"' "$@"; echo "exit $?"; stty -a | grep -o -e '-\\?icanon' -e '-\\?echo '; sleep 600`;
  await tmux(
    "-f",
    "/dev/null",
    "new-session",
    "-d",
    "-x",
    columns,
    "-y",
    rows,
    "sh",
    "-c",
    script,
    "sh",
    `${folder}/pid`,
    `${BIN}/crowdsnake`,
    ...args,
  );
  // The game still writes to its state folder as it ends.
  undo(t, async () => {
    await tmux("kill-server");
    await until(() => !isRunning(fs.readFileSync(`${folder}/pid`, "utf8").trim()));
  });
  const terminal = {
    tmux,
    pidFile: `${folder}/pid`,
    text: () => tmux("capture-pane", "-p", "-J"),
    key: (...keys) => tmux("send-keys", ...keys),
  };
  terminal.shows = async (pattern, seconds) => (await untilMatch(terminal.text, pattern, seconds)).input;
  return terminal;
}

// `snake.test` stands for a host that is not localhost, where browsers grant pages less. With a test, it ends with that.
async function launchBrowser(t) {
  const executablePath =
    process.env.CHROMIUM ||
    (await exec("sh", ["-c", "command -v chromium || command -v chromium-browser"])).stdout.trim();
  const browser = await chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--host-resolver-rules=MAP snake.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
  });
  if (t) undo(t, () => browser.close());
  return browser;
}

// The remote drops a second tap that is this soon and this near.
const DOUBLE_TAP = { ms: 500, pixels: 24 };
const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

async function openTab(t, context, url) {
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.on("console", (line) => line.text().startsWith("The catalogue has no") && errors.push(new Error(line.text())));
  undo(t, () => errors.length && Promise.reject(errors[0]));
  const devtools = await context.newCDPSession(page);
  const tab = { page, context, devtools };
  tab.touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  tab.centre = async (name, id = 0) => {
    const box = await page.getByRole("button", { name, exact: true }).boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, id };
  };
  tab.hold = async (name) => tab.touch("touchStart", await tab.centre(name));
  tab.tap = async (name) => (await tab.hold(name), tab.touch("touchEnd"));
  const click = (name) => page.getByRole("button", { name, exact: true }).click();
  // The remote drops a tap on a button that has only just moved, or where the last tap was. A person then taps again.
  const clickUntilTaken = async (name) => {
    await page.evaluate(() => {
      window.isTapTaken = false;
      document.addEventListener("click", () => (window.isTapTaken = true), { capture: true, once: true });
    });
    for (let tries = 0; tries < 5; tries++) {
      await click(name);
      if (await page.evaluate(() => window.isTapTaken)) return;
      await sleep(DOUBLE_TAP.ms);
    }
    throw new Error(`The remote takes no tap on ${name}`);
  };
  tab.click = (name) => (new URL(page.url()).pathname.endsWith("/remote") ? clickUntilTaken(name) : click(name));
  tab.qr = async () => {
    const path = `${tempFolder(t)}/page.png`;
    await page.screenshot({ path });
    return readQr(path);
  };
  tab.text = () => page.innerText("body");
  tab.says = (pattern, seconds) => untilMatch(tab.text, pattern, seconds);
  tab.setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  // Returns a function that says how often the page has buzzed since.
  tab.countBuzzes = async () => {
    await page.evaluate(() => {
      window.buzzes = 0;
      navigator.vibrate = () => ++window.buzzes;
    });
    return () => page.evaluate(() => window.buzzes);
  };
  if (url) await page.goto(url);
  return tab;
}

async function openPhone(t, browser, url, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 720 },
    hasTouch: true,
    isMobile: true,
    ignoreHTTPSErrors: true,
    locale: "en-US",
    ...options,
  });
  undo(t, () => context.close());
  return openTab(t, context, url);
}

const openLaptop = (t, browser, url, options = {}) =>
  openPhone(t, browser, url, { viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false, ...options });

module.exports = {
  DOUBLE_TAP,
  SMALL_PHONE,
  exec,
  untilMatch,
  readQr,
  startScreen,
  startTerminal,
  launchBrowser,
  openTab,
  openPhone,
  openLaptop,
};

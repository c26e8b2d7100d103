// Three browser engines behind one small interface. Playwright drives only its own builds of Firefox and WebKit, so
// Debian's are driven by WebDriver: Firefox by the BiDi protocol, and WebKitGTK by the classic one.
//
// Each launcher opens a phone or a laptop. It returns `goto(url)`, `evaluate(expression)` for a JSON value,
// `pointer(actions)` for WebDriver's pointer actions, and `screenshot()` for a PNG in base 64.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { start, sleep, until, undo, tempFolder, freePort } = require("./programs.js");
const { open, request } = require("./sockets.js");
const { DOUBLE_TAP, untilMatch, readQr, startScreen, launchBrowser, openPhone, openLaptop } = require("./screens.js");
const { accepts } = require("./middlemen.js");

const STARTUP_SECONDS = 60;
const PHONE = { pointer: "touch", viewport: { width: 390, height: 720 }, screen: "800x900" };
const LAPTOP = { pointer: "mouse", viewport: { width: 1280, height: 720 }, screen: "1280x900" };

async function launchChromium(t, device) {
  const browser = await launchBrowser(t);
  const tab = await (device === PHONE ? openPhone : openLaptop)(t, browser);
  const finger = { spot: null, down: false };
  const { mouse } = tab.page;
  const useMouse = ({ type, x, y }) => {
    if (type === "pointerMove") return mouse.move(x, y);
    return type === "pointerDown" ? mouse.down() : mouse.up();
  };
  const useFinger = async ({ type, x, y }) => {
    if (type === "pointerMove") finger.spot = { x, y };
    else finger.down = type === "pointerDown";
    if (type === "pointerUp") await tab.touch("touchEnd");
    else if (finger.down) await tab.touch(type === "pointerDown" ? "touchStart" : "touchMove", finger.spot);
  };
  return {
    goto: (url) => tab.page.goto(url),
    evaluate: (expression) => tab.page.evaluate(expression),
    async pointer(actions) {
      for (const action of actions) await (device === PHONE ? useFinger : useMouse)(action);
    },
    screenshot: async () => (await tab.page.screenshot()).toString("base64"),
  };
}

async function launchFirefox(t, device) {
  const profile = tempFolder(t);
  // Without names to look up, it reaches only the addresses that a test gives it.
  const preferences = { "network.dns.disabled": true, "dom.w3c_touch_events.enabled": 1 };
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  fs.writeFileSync(`${profile}/user.js`, lines.join(""));
  const args = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", 0];
  const firefox = start(t, "firefox-esr", args, { env: { HOME: profile } });
  const [, address] = await firefox.logs(/WebDriver BiDi listening on (\S+)/, STARTUP_SECONDS);
  const driver = open(t, `${address}/session`);
  await driver.opened();
  let lastId = 0;
  const call = async (method, params) => {
    const id = ++lastId;
    driver.send({ id, method, params });
    const reply = await until(() => driver.messages.find((message) => message.id === id), STARTUP_SECONDS);
    assert.equal(reply.type, "success", reply.message);
    return reply.result;
  };
  await call("session.new", { capabilities: {} });
  const { context } = await call("browsingContext.create", { type: "tab" });
  await call("browsingContext.setViewport", { context, viewport: device.viewport });
  return {
    goto: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const script = { expression: `JSON.stringify(${expression})`, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await call("script.evaluate", script);
      assert.ok(result, exceptionDetails?.text);
      return JSON.parse(result.value);
    },
    pointer: (actions) => call("input.performActions", { context, actions: [pointerSource(device.pointer, actions)] }),
    screenshot: async () => (await call("browsingContext.captureScreenshot", { context })).data,
  };
}

// WebKitGTK's driver has no touches, so the pointer is a mouse.
async function launchWebKit(t, device) {
  const [screen, port, home] = [await startScreen(t, device.screen), await freePort(), tempFolder(t)];
  start(t, "WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], { env: { ...screen.env, HOME: home } });
  await accepts(port);
  const call = async (path, parameters, method = "POST") => {
    const reply = await request(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(parameters) });
    assert.equal(reply.status, 200, reply.text);
    return JSON.parse(reply.text).value;
  };
  const session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
  undo(t, () => call(session, undefined, "DELETE"));
  return {
    goto: (url) => call(`${session}/url`, { url }),
    evaluate: (expression) => call(`${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    pointer: (actions) => call(`${session}/actions`, { actions: [pointerSource("mouse", actions)] }),
    screenshot: () => call(`${session}/screenshot`, undefined, "GET"),
  };
}

const pointerSource = (pointerType, actions) => ({
  type: "pointer",
  id: "thumb",
  parameters: { pointerType },
  actions,
});

// Runs in the page. Null until the button takes taps.
function centreOfButton(name) {
  const button = [...document.querySelectorAll("button")].find(
    (one) =>
      (one.getAttribute("aria-label") ?? one.textContent) === name &&
      one.offsetParent &&
      one.matches(":enabled:not([aria-disabled=true])"),
  );
  if (!button) return null;
  if (!button.closest("#keys")) button.scrollIntoView({ block: "center" });
  const box = button.getBoundingClientRect();
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

async function openIn(t, engine, url, device = PHONE) {
  const tab = await { Chromium: launchChromium, Firefox: launchFirefox, WebKitGTK: launchWebKit }[engine](t, device);
  const moveTo = async (name) => {
    const centre = await until(() => tab.evaluate(`(${centreOfButton})(${JSON.stringify(name)})`));
    return { type: "pointerMove", ...centre };
  };
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  tab.hold = async (name) => tab.pointer([await moveTo(name), down]);
  tab.slideTo = async (name) => tab.pointer([await moveTo(name)]);
  tab.lift = () => tab.pointer([up]);
  let lastTap = { x: Infinity, y: Infinity };
  tab.tap = async (name) => {
    const spot = await moveTo(name);
    // Scrolling may bring the next button under the last tap, and the remote drops the second of a double tap.
    if (Math.hypot(spot.x - lastTap.x, spot.y - lastTap.y) < DOUBLE_TAP.pixels) await sleep(DOUBLE_TAP.ms);
    lastTap = spot;
    await tab.pointer([spot, down, up]);
  };
  const picture = `${tempFolder(t)}/page.png`;
  tab.qr = async () => (fs.writeFileSync(picture, await tab.screenshot(), "base64"), readQr(picture));
  tab.text = () => tab.evaluate("document.body.innerText");
  tab.says = (pattern, seconds) => untilMatch(tab.text, pattern, seconds);
  await tab.goto(url);
  return tab;
}

module.exports = { openIn, LAPTOP };

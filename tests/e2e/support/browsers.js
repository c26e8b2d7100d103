// Three browser engines behind one small interface. Playwright drives only its own builds of Firefox and WebKit, so
// Debian's are driven by WebDriver: Firefox by the BiDi protocol, and WebKitGTK by the classic one.
//
// Each launcher returns `goto(url)`, `evaluate(expression)` for a JSON value, and `pointer(actions)` for WebDriver's
// pointer actions.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { start, until, undo, tempFolder, freePort } = require("./programs.js");
const { open, request } = require("./sockets.js");
const { untilMatch, startScreen, launchBrowser, openPhone } = require("./screens.js");
const { accepts } = require("./middlemen.js");

const STARTUP_SECONDS = 60;

async function launchChromium(t) {
  const browser = await launchBrowser();
  undo(t, () => browser.close());
  const tab = await openPhone(t, browser);
  const finger = { spot: null, down: false };
  const perform = async ({ type, x, y }) => {
    if (type === "pointerMove") finger.spot = { x, y };
    else finger.down = type === "pointerDown";
    if (type === "pointerUp") await tab.touch("touchEnd");
    else if (finger.down) await tab.touch(type === "pointerDown" ? "touchStart" : "touchMove", finger.spot);
  };
  return {
    goto: (url) => tab.page.goto(url),
    evaluate: (expression) => tab.page.evaluate(expression),
    async pointer(actions) {
      for (const action of actions) await perform(action);
    },
  };
}

async function launchFirefox(t) {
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
  await call("browsingContext.setViewport", { context, viewport: { width: 390, height: 720 } });
  return {
    goto: (url) => call("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(expression) {
      const script = { expression: `JSON.stringify(${expression})`, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await call("script.evaluate", script);
      assert.ok(result, exceptionDetails?.text);
      return JSON.parse(result.value);
    },
    pointer: (actions) => call("input.performActions", { context, actions: [pointerSource("touch", actions)] }),
  };
}

// WebKitGTK's driver has no touches, so the pointer is a mouse.
async function launchWebKit(t) {
  const [screen, port, home] = [await startScreen(t, "800x900"), await freePort(), tempFolder(t)];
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
      (one.getAttribute("aria-label") ?? one.textContent) === name && one.offsetParent && one.matches(":enabled"),
  );
  if (!button) return null;
  if (!button.closest("#keys")) button.scrollIntoView({ block: "center" });
  const box = button.getBoundingClientRect();
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
}

async function openIn(t, engine, url) {
  const tab = await { Chromium: launchChromium, Firefox: launchFirefox, WebKitGTK: launchWebKit }[engine](t);
  const moveTo = async (name) => {
    const centre = await until(() => tab.evaluate(`(${centreOfButton})(${JSON.stringify(name)})`));
    return { type: "pointerMove", ...centre };
  };
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  tab.hold = async (name) => tab.pointer([await moveTo(name), down]);
  tab.slideTo = async (name) => tab.pointer([await moveTo(name)]);
  tab.lift = () => tab.pointer([up]);
  tab.tap = async (name) => tab.pointer([await moveTo(name), down, up]);
  tab.text = () => tab.evaluate("document.body.innerText");
  tab.says = (pattern, seconds) => untilMatch(tab.text, pattern, seconds);
  await tab.goto(url);
  return tab;
}

module.exports = { openIn };

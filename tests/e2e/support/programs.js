// Starts the programs under test and their neighbours, on loopback only, and ends them with the test.
const assert = require("node:assert/strict");
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

const ROOT = path.resolve(__dirname, "../../..");
const BIN = path.resolve(ROOT, process.env.CROWDSNAKE_BIN || "build/release/bin");
// Programs for Windows run under Wine, which `scripts/test-downloads` has set up.
const isForWindows = (bin) => fs.existsSync(path.join(bin, "crowdsnake.exe"));
const RELEASE_BIN = isForWindows(BIN) ? BIN : path.join(ROOT, "build/release/bin");
const KEY = "a-host-key-for-tests";
const slow = { skip: !process.env.CROWDSNAKE_FULL && "only in scripts/test --full" };
const unixOnly = { skip: isForWindows(BIN) && "needs ulimit, file modes, BROWSER or NATS" };

// Asks again and again until the answer is truthy and nothing is thrown.
async function until(ask, seconds = 20) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      const answer = await ask();
      if (answer) return answer;
      throw new Error(`Never true: ${ask}`);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(20);
  }
}

const untilEqual = (ask, expected, seconds) =>
  until(async () => (assert.deepEqual(await ask(), expected), true), seconds);

// Work is undone in reverse order, and all of it even where some fails.
const undoings = new WeakMap();
function undo(t, work) {
  if (!undoings.has(t)) {
    undoings.set(t, []);
    t.after(async () => {
      const errors = [];
      for (const step of undoings.get(t).reverse())
        await Promise.resolve()
          .then(step)
          .catch((error) => errors.push(error));
      if (errors.length) throw errors[0];
    });
  }
  undoings.get(t).push(work);
}

function tempFolder(t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "crowdsnake-test-"));
  undo(t, () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

// Below the range that the system gives to outgoing connections, so that it stays free while its server is down.
async function freePort() {
  for (;;) {
    const port = 10000 + Math.floor(Math.random() * 20000);
    const probe = net.createServer();
    const free = await new Promise((resolve) =>
      probe.on("error", () => resolve(false)).listen(port, "127.0.0.1", () => resolve(true)),
    );
    if (free) return new Promise((resolve) => probe.close(() => resolve(port)));
  }
}

const stateFolders = new WeakMap();
function environment(t, more) {
  if (!stateFolders.has(t)) stateFolders.set(t, tempFolder(t));
  return {
    ...process.env,
    DISPLAY: undefined,
    LC_ALL: "C.UTF-8",
    LANGUAGE: undefined,
    DBUS_SESSION_BUS_ADDRESS: undefined,
    CROWDSNAKE_KEY: KEY,
    XDG_STATE_HOME: stateFolders.get(t),
    CROWDSNAKE_STATE_DIR: isForWindows(BIN) ? `${stateFolders.get(t)}/crowdsnake` : undefined,
    // The graphics driver leaks, and is unloaded before a suppression could name it.
    LSAN_OPTIONS: more?.DISPLAY ? "detect_leaks=0" : `suppressions=${__dirname}/leaks.supp:print_suppressions=0`,
    TSAN_OPTIONS: `suppressions=${__dirname}/races.supp`,
    ...more,
  };
}

// `limits` are lines for the shell that starts it, such as `ulimit -n 256`.
function start(t, name, args = [], { env, limits, bin = BIN, cwd = ROOT } = {}) {
  const file = name.startsWith("crowdsnake") ? path.join(bin, name) : name;
  const isUnderWine = name.startsWith("crowdsnake") && isForWindows(bin);
  const words = [...(isUnderWine ? ["wine", `${file}.exe`] : [file]), ...args.map(String)];
  const [command, ...rest] = limits ? ["sh", "-c", `${limits}; exec "$@"`, "sh", ...words] : words;
  const child = spawn(command, rest, { env: environment(t, env), cwd, stdio: ["ignore", "pipe", "pipe"] });
  const program = { pid: child.pid, out: "", log: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (program.out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (program.log += text));
  program.exited = new Promise((resolve, reject) =>
    child.on("error", reject).on("close", (code, signal) => resolve(code ?? signal)),
  );
  // Wine's own programs may inherit the pipes, and keep them open.
  if (command === "wine") {
    child.on("exit", () =>
      setTimeout(() => [child.stdout, child.stderr].forEach((pipe) => pipe.destroy()), 1000).unref(),
    );
  }
  program.signal = (signal) => child.kill(signal);
  // Wine makes Ctrl+C of a SIGINT.
  program.stop = (signal = isUnderWine ? "SIGINT" : "SIGTERM") => (child.kill(signal), program.exited);
  program.logs = (pattern, seconds) =>
    until(() => program.log.match(pattern) || assert.fail(`No ${pattern} in:\n${program.log}`), seconds);
  program.status = (field) =>
    Number(fs.readFileSync(`/proc/${child.pid}/status`, "utf8").match(`${field}:\\s+(\\d+)`)[1]);
  program.openFiles = () => fs.readdirSync(`/proc/${child.pid}/fd`).length;
  undo(t, async () => {
    const patience = setTimeout(() => child.kill("SIGKILL"), 10000);
    child.kill("SIGCONT");
    await program.stop();
    clearTimeout(patience);
    assert.doesNotMatch(program.log, /Sanitizer|runtime error/);
    assert.ok(!program.log.includes(KEY), "the host key is in the log");
  });
  return program;
}

const isRunning = (pid) => fs.existsSync(`/proc/${pid}`) && !/\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, "utf8"));

async function run(t, name, args, options) {
  const program = start(t, name, args, options);
  return Object.assign(program, { code: await program.exited });
}

async function startListening(t, name, args, options) {
  const program = start(
    t,
    name,
    ["--bind", "127.0.0.1", ...(args.includes("--port") ? [] : ["--port", 0]), ...args],
    options,
  );
  const [, url, port] = await program.logs(/Listening on (http:\/\/127\.0\.0\.1:(\d+)\/)/);
  return Object.assign(program, { url, port: Number(port) });
}

const startServer = (t, args = [], options) => startListening(t, "crowdsnake-server", args, options);

async function startGame(t, args = [], options) {
  const view = args.includes("--view") ? [] : ["--view", "none"];
  const game = args.includes("--connect")
    ? start(t, "crowdsnake", [...view, ...args], options)
    : await startListening(t, "crowdsnake", [...view, ...args], options);
  return Object.assign(game, { joinUrl: (await game.logs(/Join at (\S+)/))[1] });
}

async function remoteLink(t, args = [], options) {
  return (await run(t, "crowdsnake", ["remote", ...args], options)).out.match(/http\S+#\w+/)[0];
}

// A failure as users should get it: one line that names the cause, and an exit code.
function assertFails({ code, log }, pattern) {
  const lines = log
    .trim()
    .split("\n")
    .filter((line) => !/^\d\d:\d\d:\d\d /.test(line));
  assert.equal(lines.length, 1, log);
  assert.match(lines[0], pattern);
  assert.ok(code === 1 || code === 2, `exit code ${code}`);
}

// The first block of this language in a page of the manual.
function blockFrom(page, language, containing = "") {
  const blocks = fs
    .readFileSync(path.join(ROOT, page), "utf8")
    .matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"));
  return [...blocks].map((block) => block[1]).find((block) => block.includes(containing));
}

module.exports = {
  ROOT,
  BIN,
  RELEASE_BIN,
  KEY,
  slow,
  unixOnly,
  sleep,
  until,
  untilEqual,
  undo,
  tempFolder,
  freePort,
  environment,
  start,
  isRunning,
  run,
  startServer,
  startGame,
  remoteLink,
  assertFails,
  blockFrom,
};

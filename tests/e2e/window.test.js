const assert = require("node:assert/strict");
const fs = require("node:fs");
const net = require("node:net");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { slow, sleep, until, untilEqual, tempFolder, start, startServer, startGame } = programs;
const { TEXTS } = require("./support/languages.js");
const { join, watch, verdictOn, post, from } = require("./support/sockets.js");
const { exec, readQr, startScreen, startTerminal, launchBrowser, openPhone } = require("./support/screens.js");

async function openWindow(t, args = [], size, env) {
  const screen = await startScreen(t, size);
  const game = await startGame(t, ["--view", "window", ...args], { env: { ...screen.env, ...env } });
  await screen.focus();
  return { screen, game, watcher: await watch(t, game.url) };
}

const headingIs =
  (x, y) =>
  ({ snakes: [{ velocity }] }) =>
    Math.sign(velocity[0]) === x && Math.sign(velocity[1]) === y;

// The box round all pixels of a colour: width, height, left, top.
async function boxOf(picture, colour, ...crop) {
  const only = ["-fill", "black", "+opaque", colour, "-bordercolor", "black", "-border", "1"];
  return (await exec("convert", [picture, ...crop, ...only, "-format", "%@", "info:"])).stdout
    .match(/\d+/g)
    .map(Number);
}

// A way to the screen that carries nothing while `isHeld` says so, as a slow X server would.
async function startSlowScreen(t, screen, isHeld) {
  const firstPort = 6000;
  const port = await programs.freePort();
  const server = net.createServer({ noDelay: true }, (near) => {
    const far = net.connect(`/tmp/.X11-unix/X${screen.env.DISPLAY.slice(1)}`);
    for (const socket of [near, far]) socket.on("error", () => {});
    near.on("close", () => far.destroy());
    far.pipe(near);
    near.on("data", async (data) => {
      near.pause();
      await new Promise(setImmediate);
      while (!near.destroyed && isHeld()) await sleep(20);
      far.write(data);
      near.resume();
    });
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  programs.undo(t, () => server.close());
  return { DISPLAY: `127.0.0.1:${port - firstPort}` };
}

// X's keycodes, by the letter that a US keyboard has there.
const place = { w: 25, p: 33, a: 38, s: 39, l: 46 };

describe("the window", () => {
  it("shows a QR code that leads a phone to the pad, whose touch turns the snake", async (t) => {
    const { screen, game, watcher } = await openWindow(t);
    const browser = await launchBrowser();
    programs.undo(t, () => browser.close());
    const address = await until(screen.qr);
    assert.equal(address, game.url);
    const pad = await openPhone(t, browser, address);
    await pad.says(/Otter 1/);

    await screen.key("Return");
    await watcher.sees("world", (world) => world.phase === "playing");
    const snakeBox = async () => boxOf(await screen.shoot(), "#8cf55a", "-crop", "100%x75%+0+180");
    for (const [button, x, y] of [
      ["Down", 0, 1],
      ["Left", -1, 0],
    ]) {
      await pad.hold(button);
      await watcher.sees("world", headingIs(x, y));
      await until(async () =>
        (([width, height]) => (x ? width > 1.2 * height : height > 1.2 * width))(await snakeBox()),
      );
      await pad.touch("touchCancel");
    }
    assert.equal(await screen.qr(), game.url);
    assert.deepEqual(
      game.log.split("\n").filter((line) => line && !/^\d\d:\d\d:\d\d /.test(line)),
      [],
    );
  });

  it("obeys its keys", async (t) => {
    const { screen, game, watcher } = await openWindow(t);
    const press = async (key, fits) => (await screen.key(key), watcher.sees("world", fits));
    await press("Down", headingIs(0, 1));
    await press("t", (world) => world.pace === "relaxed");
    await press("g", (world) => world.mode === "teams");
    await screen.key("a", "Right");
    await watcher.sees("world", ({ snakes }) => snakes[0].velocity[0] < -100 && snakes[1].velocity[0] > 100);

    await untilEqual(screen.qr, game.url);
    await screen.key("c");
    await untilEqual(screen.qr, "");
    await screen.key("c");
    await untilEqual(screen.qr, game.url);
    await screen.key("l");
    await until(async () => (await post(`${game.url}play`)).status === 403);

    await press("Return", (world) => world.phase === "countdown");
    await press("p", (world) => world.phase === "paused");
    await press("p", (world) => world.phase === "countdown");
    await press("r", (world) => world.phase === "lobby");
    await screen.key("v", "g", "g", "g", "g");
    await press("g", (world) => world.level === "normal");
    await press("v", (world) => world.level === "hard");
    await screen.tool("xdotool", "keydown", "ctrl", "keydown", "q");
    assert.equal(await game.exited, 0);
  });

  it("steers by a key's place and obeys by its letter, on French, Russian, Dvorak and Colemak keyboards", async (t) => {
    const { screen, game, watcher } = await openWindow(t, ["--pace", "relaxed"]);
    const useLayout = (layout, variant = "") => screen.tool("setxkbmap", "-layout", layout, "-variant", variant);
    const press = async (key, fits) => (await screen.key(key), watcher.sees("world", fits));
    const isLocked = async () => (await post(`${game.url}play`)).status === 403;

    await useLayout("fr");
    await press(place.w, headingIs(0, -1));
    await press(place.a, headingIs(-1, 0));

    await useLayout("ru");
    await press(place.s, headingIs(0, 1));
    await screen.key(place.l);
    await untilEqual(isLocked, true);

    await useLayout("us", "dvorak");
    await screen.key(place.p);
    await untilEqual(isLocked, false);

    // Its R, which resets, lies in the place of S.
    await useLayout("us", "colemak");
    await press("Return", (world) => world.phase === "countdown");
    await press(place.s, (world) => world.phase === "playing");
    await press(`shift+${place.s}`, (world) => world.phase === "lobby");
  });

  it("takes a held key for one press", async (t) => {
    const { screen, watcher } = await openWindow(t);
    await screen.tool("xdotool", "keydown", "t", "sleep", 1.2, "keyup", "t", "key", "g");
    await watcher.sees("world", (world) => world.mode === "teams");
    const paces = new Set(watcher.all("world").map((world) => world.pace));
    assert.deepEqual([watcher.latest.world.pace, paces.has("stream")], ["relaxed", false]);
  });

  it("opens after more than a thousand sockets have, and goes to full screen", async (t) => {
    const screen = await startScreen(t, "640x360");
    let game = undefined;
    let crowded = false;
    const env = await startSlowScreen(t, screen, () => !crowded && game?.log.includes("Listening"));
    game = start(t, "crowdsnake", ["--bind", "127.0.0.1", "--port", 0, "--bots", 520], { env });
    crowded = await until(() => game.openFiles() > 1040, 60);
    await screen.focus();
    await screen.key("f");
    await untilEqual(screen.windowSize, "640x360");
    assert.equal(await game.stop(), 0);
  });

  it("opens on a desktop whose size RandR does not tell", async (t) => {
    const screen = await startScreen(t, "1280x720", ["-extension", "RANDR"]);
    const game = await startGame(t, ["--view", "window"], { env: screen.env });
    await screen.focus();
    await untilEqual(async () => [await screen.windowSize(), await screen.qr()], ["1024x576", game.url]);
    await screen.key("f");
    await untilEqual(screen.windowSize, "1280x720");
  });

  it("lets the desktop move its sound, unless the user's own settings say otherwise", async (t) => {
    const screen = await startScreen(t);
    const allowsMoves = async (ownSettings) => {
      const [home, scratch] = [tempFolder(t), tempFolder(t)];
      fs.writeFileSync(`${home}/.alsoftrc`, ownSettings);
      const env = { ...screen.env, HOME: home, TMPDIR: scratch, ALSOFT_LOGLEVEL: 3, ALSOFT_LOGFILE: `${home}/log` };
      await (await startGame(t, ["--view", "window"], { env })).stop();
      assert.doesNotMatch(fs.readdirSync(scratch).join(), /crowdsnake/);
      // OpenAL logs each setting as it reads it, and the last one holds.
      return [...fs.readFileSync(`${home}/log`, "utf8").matchAll(/allow-moves' = '(\w+)'/g)].at(-1)?.[1];
    };
    assert.equal(await allowsMoves("[general]\nfrequency = 48000\n"), "true");
    assert.equal(await allowsMoves("[pulse]\nallow-moves = false\n"), "false");
  });

  it("fills a 4:3 screen under a window manager, with a QR code of half its height and no key in it", async (t) => {
    const screen = await startScreen(t, "1024x768");
    start(t, "openbox", [], { env: screen.env });
    await until(async () => /window id/.test(await screen.tool("xprop", "-root", "_NET_SUPPORTING_WM_CHECK")));
    const game = await startGame(t, ["--view", "window"], { env: screen.env });
    await screen.focus();
    const windowed = await screen.windowSize();
    await screen.key("f");
    await untilEqual(screen.windowSize, "1024x768");
    await until(async () => (await boxOf(await screen.shoot(), "white", "-crop", "500x768+0+0"))[1] >= 384);
    assert.equal(await screen.qr(), game.url);
    await screen.key("Escape");
    await untilEqual(screen.windowSize, windowed);

    await screen.tool("xdotool", "windowsize", screen.window, 500, 640);
    await untilEqual(async () => [await screen.windowSize(), await screen.qr()], ["500x640", game.url]);
  });

  it("loses no vote and makes no leap when it is held up", async (t) => {
    const server = await startServer(t);
    const screen = await startScreen(t);
    const game = await startGame(t, ["--view", "window", "--connect", server.url, "--auto"], { env: screen.env });
    const player = await join(t, server.url, "?watch=1");
    await player.sees("world", (world) => world.phase === "playing");
    game.signal("SIGSTOP");
    await sleep(300);
    const before = player.latest.world.tick;
    player.send("2");
    await sleep(2000);
    game.signal("SIGCONT");
    await player.sees("world", headingIs(0, 1));
    assert.ok(player.latest.world.tick - before < 100, `${player.latest.world.tick - before} ticks`);
  });

  it("keeps the screen awake, and asks the desktop to as well", async (t) => {
    const address = `unix:path=${tempFolder(t)}/bus`;
    const bus = start(t, "dbus-daemon", ["--session", "--nofork", "--print-address", `--address=${address}`]);
    await until(() => bus.out);
    const monitor = start(t, "dbus-monitor", ["--address", address]);
    await until(() => monitor.out.includes("NameLost"));
    const { screen, game } = await openWindow(t, [], undefined, { DBUS_SESSION_BUS_ADDRESS: address });
    await until(() => /org.freedesktop.ScreenSaver; member=Inhibit\s+string "Crowdsnake"/.test(monitor.out));

    await sleep(5000);
    assert.ok(Number(await screen.tool("xprintidle")) < 4000);
    await game.stop();
    await until(async () => Number(await screen.tool("xprintidle")) > 4000);
  });

  it("plays sounds until it is muted", async (t) => {
    const folder = tempFolder(t);
    fs.writeFileSync(
      `${folder}/alsoft.conf`,
      `[general]\ndrivers = wave\nsample-type = int16\ndither = false\n[wave]\nfile = ${folder}/sound.wav\n`,
    );
    const { screen, watcher } = await openWindow(t, [], undefined, { ALSOFT_CONF: `${folder}/alsoft.conf` });
    const soundDuringCountdown = async () => {
      const from = fs.statSync(`${folder}/sound.wav`).size + 100;
      await screen.key("Return");
      await watcher.sees("world", (world) => world.phase === "playing");
      return fs
        .readFileSync(`${folder}/sound.wav`)
        .subarray(from)
        .some((byte) => byte !== 0);
    };
    await screen.key("m");
    assert.equal(await soundDuringCountdown(), false);
    await screen.key("r", "m");
    await watcher.sees("world", (world) => world.phase === "lobby");
    assert.equal(await soundDuringCountdown(), true);
  });
});

describe("the terminal", { concurrency: 2 }, () => {
  const live = ["--view", "terminal", "--bind", "127.0.0.1", "--port", 0];

  it("says how many wait at a crowded address, and lets them in on one key", async (t) => {
    const terminal = await startTerminal(t, live);
    const [url] = (await terminal.shows(/Enter start/)).match(/http:\S+/);
    for (const address of [2, 3, 4, 5, 5, 5, 5]) await join(t, url, "", from(address));
    const tryFifth = () => verdictOn(t, `${url}ws/play?pad=a`, from(5));
    assert.equal(await tryFifth(), "crowded");
    await terminal.shows(/1 .*waiting/);
    await terminal.key("i");
    await untilEqual(tryFifth, "in");
  });

  it("shows a QR code that scans, plays every mode, and follows a resize", async (t) => {
    const terminal = await startTerminal(t, live);
    const lobby = await terminal.shows(/0 players[^]*Enter start/);
    const [url] = lobby.match(/http:\S+/);
    const rows = lobby
      .split("\n")
      .slice(2, 19)
      .flatMap((line) =>
        ["▀█", "▄█"].map((dark) => [...line.padEnd(34).slice(1, 34)].map((block) => +dark.includes(block)).join(" ")),
      );
    const picture = `${tempFolder(t)}/qr`;
    fs.writeFileSync(`${picture}.pbm`, `P1 33 34\n${rows.join("\n")}\n`);
    await exec("convert", [`${picture}.pbm`, "-scale", "800%", `${picture}.png`]);
    assert.equal(await readQr(`${picture}.png`), url);

    const watcher = await watch(t, url);
    await terminal.key("Down");
    await watcher.sees("world", headingIs(0, 1));
    await terminal.key("h");
    await terminal.shows(/next network address/);
    await terminal.key("h");
    for (const [mode, scores] of [
      ["coop", /Score 0/],
      ["teams", /● Sun 0 +◆ Ice 0/],
      ["classic", /Score 0/],
      ["grid", /Score 0/],
      ["raid", /● Sun \d+ +◆ Ice \d+/],
      ["fog", /Score 0[^]*░/],
      ["machine", /Room 0 +Machine 0 +Level: Normal/],
    ]) {
      await terminal.shows(new RegExp(`${TEXTS.en[`game.mode.${mode}.title`]} · Normal`));
      await terminal.key("Enter");
      assert.match(await terminal.shows(scores), /@/);
      await terminal.key("r", "g");
    }
    await terminal.key("Enter");
    await terminal.tmux("resize-window", "-x", 150, "-y", 45);
    await terminal.shows(/┌─{100,}┐/);
  });

  it("promises no round that does not come, and obeys a Russian keyboard", async (t) => {
    const terminal = await startTerminal(t, [...live, "--rounds", 2, "--round-seconds", 1]);
    await terminal.shows(/Enter start/);
    await terminal.key("Enter");
    assert.match(await terminal.shows(/Best so far/), /Enter plays again · lobby in \d/);
    await terminal.key("Enter", "д");
    await terminal.shows(/locked \(L unlocks\)[^]*That was the last round · closing in \d/);
  });

  for (const [how, code] of [
    ["C-c", 0],
    ["SIGTERM", 0],
    ["SIGABRT", 134],
  ]) {
    it(`is restored after ${how}`, async (t) => {
      const terminal = await startTerminal(t, live);
      await terminal.shows(/Enter start/);
      if (how.startsWith("SIG")) process.kill(Number(fs.readFileSync(terminal.pidFile, "utf8")), how);
      else await terminal.key(how);
      assert.doesNotMatch(await terminal.shows(new RegExp(`exit ${code}\nicanon\necho`)), /Enter start|Sanitizer/);
      assert.equal(await terminal.tmux("display-message", "-p", "#{alternate_on} #{cursor_flag}"), "0 1\n");
    });
  }

  it("says what to try when nobody has joined for a minute", slow, async (t) => {
    const terminal = await startTerminal(t, live);
    const [url] = (await terminal.shows(/Can't connect\?[^]*firewall/, 80)).match(/http:\S+/);
    await join(t, url);
    await until(async () => !/firewall/.test(await terminal.text()));
  });
});

// The zip's programs under Wine. CROWDSNAKE_BIN is the unpacked zip, in a folder with a space and an umlaut.
const assert = require("node:assert/strict");
const { X509Certificate } = require("node:crypto");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const { describe, it } = require("node:test");
const programs = require("../support/programs.js");
const { ROOT, BIN, until, untilEqual, undo, tempFolder, freePort, start, run, startServer, startGame } = programs;
const { assertFails, environment, remoteLink } = programs;
const { join, watch, remote, times } = require("../support/sockets.js");
const { exec, untilMatch, launchBrowser, openLaptop, openPhone } = require("../support/screens.js");
const { metric } = require("../support/hosted.js");
const { makeCertificate } = require("../support/middlemen.js");
const { LINUX_BIN, MODES, output, assertSameRound, startTls } = require("./support.js");

const LOOPBACK = ["--bind", "127.0.0.1"];
const OWN_STATE = `${process.env.WINEPREFIX}/drive_c/users/${process.env.USER}/AppData/Local/crowdsnake`;

function foreignFolder(t) {
  const folder = `${tempFolder(t)}/Übung 蛇`;
  fs.mkdirSync(folder);
  return folder;
}

// Wine hands a link to `xdg-open`. This one notes it.
function defaultBrowser(t) {
  const folder = tempFolder(t);
  fs.writeFileSync(`${folder}/xdg-open`, '#!/bin/sh\necho "$1" >> "$0.log"\n', { mode: 0o755 });
  fs.writeFileSync(`${folder}/xdg-open.log`, "");
  const links = () => fs.readFileSync(`${folder}/xdg-open.log`, "utf8").split("\n").slice(0, -1);
  return { env: { PATH: `${folder}:${process.env.PATH}` }, links };
}

async function compile(t, name, folder, ...options) {
  const [source, program] = [`${__dirname}/${name}.cpp`, `${folder}/${name}.exe`];
  await output(t, "x86_64-w64-mingw32-g++-posix", ["-static", ...options, "-o", program, source]);
  return program;
}

const inPhase = (watcher, phase) => watcher.sees("world", (world) => world.phase === phase);

it("hosts a whole match in Chromium with real pads, from the user's own state folder", async (t) => {
  assert.match(BIN, /\/[^/]* [^/]*ü[^/]*$/);
  fs.rmSync(OWN_STATE, { recursive: true, force: true });
  const desktop = defaultBrowser(t);
  const env = { ...desktop.env, CROWDSNAKE_KEY: undefined, CROWDSNAKE_STATE_DIR: undefined };
  const game = start(t, "crowdsnake", LOOPBACK, { env, cwd: BIN });
  const [link] = await until(() => desktop.links().length && desktop.links());
  await game.logs(/Made a host key in C:\\users\\Jörg Ωmega\\AppData\\Local\\crowdsnake\\host-key\n/);
  // Wine keeps an access list as a file's mode, in which it gives a user's rights to their group too.
  for (const path of [OWN_STATE, `${OWN_STATE}/host-key`]) assert.equal(fs.statSync(path).mode & 0o007, 0);

  const browser = await launchBrowser();
  undo(t, () => browser.close());
  const stage = await openLaptop(t, browser, link);
  await stage.page.setViewportSize({ width: 912, height: 513 });
  const url = await until(stage.qr);
  const watcher = await watch(t, url);
  const pads = [await openPhone(t, browser, url), await openPhone(t, browser, url)];
  await untilEqual(watcher.players, [2]);
  await stage.page.keyboard.press("o");
  const { rounds } = (await watcher.sees("world", (world) => world.match?.name === "opener")).match;

  const sumOfVotes = (way) => watcher.latest.tally.teams.reduce((sum, team) => sum + team.votes[way], 0);
  const played = [];
  while (watcher.latest.world.match.card !== "podium") {
    const { phase, match } = watcher.latest.world;
    if (phase === "countdown") {
      await inPhase(watcher, "playing");
      for (const pad of pads) await pad.hold("Up");
      await untilEqual(() => sumOfVotes("up"), 2);
      for (const pad of pads) await pad.touch("touchEnd");
      await stage.page.keyboard.press("End");
      await inPhase(watcher, "results");
      played.push(match.round);
    } else {
      // The stage takes no second press at once.
      await programs.sleep(700);
      await stage.page.keyboard.press("PageDown");
      await watcher.sees("world", (world) => world.phase !== phase || world.match.card !== match.card);
    }
  }
  assert.ok(rounds > 1 && played.length >= rounds, `${played} of ${rounds}`);
  await stage.page.getByRole("img", { name: /podium/ }).waitFor();
  for (const pad of pads) await pad.says(/\d(st|nd) of 2/);
  assert.equal(await game.stop(), 0);
});

describe("a host on Windows", { concurrency: 2 }, () => {
  it("who starts the program twice at once, alone in a folder as from inside the zip, gets one game", async (t) => {
    const [bin, desktop] = [foreignFolder(t), defaultBrowser(t)];
    fs.copyFileSync(`${BIN}/crowdsnake.exe`, `${bin}/crowdsnake.exe`);
    const starts = [1, 2].map(() => start(t, "crowdsnake", LOOPBACK, { bin, env: desktop.env }));
    const [first, second] = await until(() => desktop.links().length === 2 && desktop.links());
    assert.equal(first, second);
    assert.equal(await Promise.race(starts.map((program) => program.exited)), 0);
    assert.deepEqual(starts.map(({ log }) => /already running/.test(log)).sort(), [false, true]);
    await inPhase(await watch(t, first.split("host#")[0]), "lobby");
  });

  it("cannot share a port, and gets it back at once after a crash", async (t) => {
    const port = await freePort();
    const first = await startServer(t, ["--port", port]);
    assertFails(await run(t, "crowdsnake-server", [...LOOPBACK, "--port", port]), /already in use/);
    await join(t, first.url);
    await first.stop("SIGKILL");
    await join(t, (await startServer(t, ["--port", port])).url);
  });

  it("can read an error before a console of the program's own closes", async (t) => {
    const [folder, taken] = [foreignFolder(t), net.createServer()];
    await new Promise((resolve) => taken.listen(0, "127.0.0.1", resolve));
    undo(t, () => taken.close());
    const socket = `${tempFolder(t)}/tmux`;
    const tmux = async (...words) =>
      (await exec("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...words], { env: environment(t) })).stdout;
    const screen = () => tmux("capture-pane", "-p", "-J");
    const script = 'wine "$@"; echo "exit $?"; wine "$1" replay "$0/nö.jsonl"; sleep 600';
    const game = [`${BIN}/crowdsnake.exe`, ...LOOPBACK, "--port", String(taken.address().port)];
    await tmux("new-session", "-d", "-x", "200", "sh", "-c", script, folder, ...game);
    undo(t, () => tmux("kill-server"));

    await untilMatch(screen, /is already in use[^]*Press Enter to close/);
    await programs.sleep(500);
    assert.doesNotMatch(await screen(), /exit \d/);
    await tmux("send-keys", "Enter");
    await untilMatch(screen, /exit 1[^]*Cannot read .*Übung .*nö\.jsonl/);
    await tmux("send-keys", "Enter");
  });

  it("who closes the console in a match says goodbye to the pads, and gets the standings back", async (t) => {
    const [folder, desktop, port] = [tempFolder(t), defaultBrowser(t), await freePort()];
    const closer = await compile(t, "close_console", folder, "-municode");
    const args = [...LOOPBACK, "--port", port];
    const command = [closer, `${folder}/now`, `${BIN}/crowdsnake.exe`, ...args, "--match", "opener"];
    const game = start(t, "wine", command, { env: desktop.env });
    undo(t, () => (fs.writeFileSync(`${folder}/now`, ""), game.exited));
    const [, url] = await game.logs(/Join at (\S+)/);
    const [pad, watcher, host] = [await join(t, url), await watch(t, url), await remote(t, await remoteLink(t))];
    host.command("start");
    await inPhase(watcher, "playing");
    host.command("end");
    await inPhase(watcher, "results");

    fs.writeFileSync(`${folder}/now`, "");
    assert.deepEqual([await pad.closed(), await game.exited], [1001, 0]);
    await start(t, "crowdsnake", args, { env: desktop.env }).logs(/Join at/);
    await (await watch(t, url)).sees("world", ({ match }) => match?.name === "opener" && match.round === 2);
  });

  it("may name a state folder, a match, a config file and replays outside ASCII", async (t) => {
    const folder = foreignFolder(t);
    fs.writeFileSync(`${folder}/größe.toml`, 'name = "Größe"\r\n[[round]]\r\nmode = "teams"\r\nseconds = 1\r\n');
    fs.writeFileSync(`${folder}/config.toml`, "max-players = 77\r\n");
    const files = ["--match", `${folder}/größe.toml`, "--config", `${folder}/config.toml`];
    const game = await startGame(t, [...files, "--record", `${folder}/Läufe`], {
      env: { CROWDSNAKE_STATE_DIR: `${folder}/Zustand 蛇` },
    });
    assert.match(game.log, /77 players fit/);
    await (await watch(t, game.url)).sees("world", (world) => world.match.name === "Größe");
    assert.deepEqual(fs.readdirSync(folder).sort(), ["Läufe", "Zustand 蛇", "config.toml", "größe.toml"]);
    assert.deepEqual(fs.readdirSync(`${folder}/Läufe`), []);
  });

  it("is offered one of the machine's own addresses", async (t) => {
    const own = Object.values(os.networkInterfaces())
      .flat()
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => address);
    // With no server running, this only reads the system's tables.
    const { hostname } = new URL(await output(t, "crowdsnake-server", ["host-link"]));
    assert.ok(own.length > 0 ? own.includes(hostname) : hostname === "127.0.0.1", `${hostname} is not in ${own}`);
  });

  it("trusts the certificates of the system's store, each for its own name alone", async (t) => {
    const [server, certificate] = [await startServer(t), await makeCertificate(t)];
    const port = await startTls(t, certificate, server.port);
    const unset = { SSL_CERT_FILE: undefined, SSL_CERT_DIR: undefined };
    const swarm = (hostname, env = unset) =>
      run(t, "crowdsnake-bots", ["swarm", `https://${hostname}:${port}/`, "--count", 2, "--seconds", 3], { env });
    assert.match((await swarm("localhost")).log, /certificate is not trusted/);
    assert.match((await swarm("localhost", certificate.env)).out, /2 of 2 joined/);

    // A store in the registry holds the certificate as property 32, after its number, a 1 and its size.
    const { raw, fingerprint } = new X509Certificate(certificate.ca);
    const blob = Buffer.concat([Buffer.from(new Uint32Array([32, 1, raw.length]).buffer), raw]).toString("hex");
    const key = `HKLM\\Software\\Microsoft\\SystemCertificates\\Root\\Certificates\\${fingerprint.replaceAll(":", "")}`;
    await output(t, "wine", ["reg", "add", key, "/v", "Blob", "/t", "REG_BINARY", "/d", blob, "/f"]);
    undo(t, () => exec("wine", ["reg", "delete", key, "/f"]));
    assert.match((await swarm("localhost")).out, /2 of 2 joined/);
    assert.match((await swarm("127.0.0.1")).log, /IP address mismatch/);
  });

  it("runs a bot that is a command, with quotes, and is told of one that is none", async (t) => {
    const bot = await compile(t, "steady_bot", foreignFolder(t));
    const arena = (command) =>
      run(t, "crowdsnake-bots", ["arena", command, "--games", 1, "--round-seconds", 1, "--json"]);
    const played = await arena(`"Z:${bot.replaceAll("/", "\\")}" "1"`);
    assert.equal(JSON.parse(played.out).bots[0].forfeits, 0, played.log);
    assert.match((await arena("no-such-bot")).log, /neither a strategy/);
  });
});

describe("replays", { concurrency: 2 }, () => {
  for (const mode of MODES) {
    it(`have the same checksum on Windows and on Linux, whichever wrote them: ${mode}`, async (t) => {
      await assertSameRound(t, mode, foreignFolder(t), { writer: BIN, reader: LINUX_BIN });
      await assertSameRound(t, mode, foreignFolder(t), { writer: LINUX_BIN, reader: BIN });
    });
  }

  it("of the first release open to the same result, with no view named", async (t) => {
    const results = JSON.parse(fs.readFileSync(`${ROOT}/tests/replays/results.json`, "utf8"));
    for (const [name, result] of Object.entries(results)) {
      assert.deepEqual(JSON.parse(await output(t, "crowdsnake", ["replay", `${ROOT}/tests/replays/${name}`])), result);
    }
  });
});

it("each system opens the other's state folder, with its key and its players' tokens", async (t) => {
  for (const [first, second] of [
    [BIN, LINUX_BIN],
    [LINUX_BIN, BIN],
  ]) {
    const args = ["--state-dir", `${foreignFolder(t)}/state`];
    const env = { CROWDSNAKE_KEY: undefined };
    const before = await startServer(t, args, { bin: first, env });
    await join(t, before.url);
    const { token, client } = await join(t, before.url);
    assert.equal(await before.stop(), 0);
    const after = await startServer(t, args, { bin: second, env });
    assert.equal((await join(t, after.url, `?token=${token}`)).client, client);
  }
});

describe("1,000 bots against the Windows server", () => {
  async function setUp(t) {
    const server = await startServer(t);
    const folder = tempFolder(t);
    const game = await startGame(t, [
      "--connect",
      server.url,
      "--mode",
      "teams",
      "--round-seconds",
      10,
      "--record",
      folder,
    ]);
    const [watcher, host] = [await watch(t, server.url), await remote(t, await remoteLink(t))];
    return { server, folder, game, watcher, host };
  }

  it("have an exact tally throughout a round, whose replay Linux confirms", async (t) => {
    const { server, folder, game, watcher, host } = await setUp(t);
    host.command("resting", { value: "off" });
    const bots = await times(1000, () => join(t, server.url));
    host.command("start");
    await inPhase(watcher, "playing");

    const ways = Object.entries({ up: "1", down: "2", left: "4", right: "8", up_right: "9", down_left: "6" });
    let waves = 0;
    while (watcher.latest.world.phase === "playing") {
      waves += 1;
      const expected = [{}, {}];
      bots.forEach((bot, index) => {
        const [way, vote] = ways[(index % (waves + 6)) % ways.length];
        expected[bot.team][way] = (expected[bot.team][way] ?? 0) + 1;
        bot.send(vote);
      });
      await untilEqual(() => [watcher.votes(0), watcher.votes(1)], expected);
      await programs.sleep(200);
    }
    t.diagnostic(`${waves} tallies of 1,000 votes were exact`);
    assert.ok(waves >= 5);
    await untilEqual(() => metric(server, "votes_total"), waves * 1000);
    assert.deepEqual(watcher.players(), [500, 500]);

    await until(() => game.out);
    const replay = ["replay", `${folder}/${fs.readdirSync(folder)[0]}`, "--view", "none"];
    assert.equal(await output(t, "crowdsnake", replay, { bin: LINUX_BIN }), game.out);
  });

  it("of crowdsnake-bots.exe play a round, and leave no vote behind", async (t) => {
    const { server, game, watcher, host } = await setUp(t);
    const swarm = start(t, "crowdsnake-bots", ["swarm", server.url, "--count", 1000, "--json"]);
    await untilEqual(watcher.players, [500, 500], 60);
    host.command("start");
    await watcher.sees("tally", ({ teams }) => teams.every((team) => team.voters + (team.resting ?? 0) > 250), 60);
    await until(() => game.out, 60);
    assert.equal(await swarm.stop(), 0);

    const report = JSON.parse(swarm.out);
    t.diagnostic(swarm.out.trim());
    assert.deepEqual([report.connected, report.dropped], [1000, 0]);
    assert.ok(JSON.parse(game.out).scores.some((score) => score > 0));
    await untilEqual(() => [watcher.players(), watcher.votes(0), watcher.votes(1)], [[0, 0], {}, {}]);
  });
});

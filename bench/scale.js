// The server beyond plain votes: idling, joining, HTTP, watchers, rooms, restarts and clusters. All phones are simulated.
// Usage: node bench/scale.js [PART…]
// PHONES=100,300 in the environment sets the crowds of `fog` and `raid`.
const support = require("./support.js");
const programs = support("programs");
const { join, post, raw, watch } = support("sockets");
const { startNats } = support("cluster");
const { openRoom } = support("hosted");
const { launchBrowser, openPhone } = support("screens");
const {
  BIN,
  scoped,
  secondsFor,
  startOnCore,
  crowdsnake,
  startLoad,
  checkTally,
  median,
  figure,
  runParts,
  report,
} = require("./rig.js");

const { KEY, sleep, until } = programs;
/** @typedef {import("./rig.js").Scope} Scope */

/** A server with a display and a probe. @param {Scope} scope */
async function setUp(scope, command = crowdsnake, mode = "") {
  const [server, load] = [await startOnCore(scope, command), startLoad(scope)];
  const where = [server.port, "websocket", "/"];
  await load("display", ...where, KEY, mode);
  await load("probe", ...where);
  return { server, load, where };
}

/** Votes for ten seconds, and checks the tally. @param {{cpu: () => number}} server @param {Function} load */
async function play(server, load, rate = 5, worlds = "playing", seconds = 10) {
  const before = server.cpu();
  const result = await load("vote", seconds, rate, worlds);
  const cpu = server.cpu() - before;
  checkTally(await load("compare"));
  return { ...result, percent: (100 * cpu) / seconds, perVote: (1e6 * cpu) / result.votes };
}

/** @param {Scope} scope @param {string} url */
async function playersAt(scope, url) {
  const watcher = await watch(scope, url);
  return () => watcher.players().reduce((/** @type {number} */ a, /** @type {number} */ b) => a + b);
}

/** @param {Scope} scope @param {string} url @param {number} count */
const startSwarm = (scope, url, count) =>
  programs.start(scope, "crowdsnake-bots", ["swarm", url, "--count", count], { bin: BIN });

/** @param {Scope} scope @param {string} mode */
async function hostRooms(scope, mode) {
  const [count, seconds] = [500, 20];
  const [server, load] = [await startOnCore(scope, crowdsnake), startLoad(scope)];
  /** @type {{code: string, remote_key: string}[]} */
  const rooms = [];
  while (rooms.length < count) rooms.push(await openRoom(`http://127.0.0.1:${server.port}/`, KEY));
  await sleep(7000);
  const resting = server.cpu();
  await sleep(5000);
  report("500 hosted rooms with nobody there: % of a core", 20 * (server.cpu() - resting), 0.1);

  for (const room of rooms) await load("join", server.port, "websocket", `/r/${room.code}/`, 30);
  for (const room of rooms) await load("stage", server.port, "websocket", `/r/${room.code}/`, room.remote_key, mode);
  await load("probe", server.port, "websocket", `/r/${rooms[count / 2].code}/`);
  // Into the middle of the round.
  const before = await load("vote", 35, 2, "none");
  const { percent, p99, votes, worlds, topScores } = await play(server, load, 2, "none", seconds);
  report(`500 hosted rooms of 30 in ${mode}, each with a stage: % of a core`, percent, 60);
  report("500 hosted rooms: p99 of a vote to the stage, ms", p99, 50);
  report("500 hosted rooms: votes a second", votes / seconds, undefined, 29700);
  report("500 hosted rooms: worlds a second at each stage", (worlds - before.worlds) / seconds / count);
  report("500 hosted rooms: the leading team's mean score at the end", topScores / count);
  report("500 hosted rooms: memory, MiB", server.status("VmRSS") / 1024);
}

/** A game whose pads get news all the time: hints in `fog`, meters in `raid`. @param {string} mode */
async function guidePhones(mode) {
  const seconds = 10;
  for (const phones of (process.env.PHONES || "1000,10000").split(",").map(Number)) {
    await scoped(async (scope) => {
      const { server, load, where } = await setUp(scope, crowdsnake, mode);
      await load("join", ...where, phones - 1);
      const phone = await join(scope, `http://127.0.0.1:${server.port}/`);
      await load("vote", 1, 5, "playing");
      const before = phone.all("status").length;
      const { percent, p99 } = await play(server, load, 5, "playing", seconds);
      /** @type {Status[]} */
      const statuses = phone.all("status").slice(before);
      const guiding = statuses.filter(({ hint, dashes }) => hint !== undefined || dashes);
      const crowd = `${figure(phones)} phones in ${mode}`;
      report(`${crowd}: ${mode === "fog" ? "hints" : "meters"} a second for each`, guiding.length / seconds);
      report(`${crowd}: % of a core`, percent);
      report(`${crowd}: p99 of a vote, ms`, p99);
    });
  }
}

/** @type {Record<string, (scope: Scope) => Promise<void>>} */
const PARTS = {
  async idle(scope) {
    const empty = await startOnCore(scope, crowdsnake);
    const { server, load, where } = await setUp(scope);
    await load("join", ...where, 10000);
    await sleep(6000);
    const switches = empty.status("voluntary_ctxt_switches");
    report("Idle room of 10,000, % of a core", (await play(server, load, 0, "none", 18)).percent, 3);
    report("Empty server, wake-ups in 18 s", empty.status("voluntary_ctxt_switches") - switches, 0);
    report("A new phase reaches 10,000 players, ms", 1000 * (await load("announce", "results")).seconds);
    report("SIGTERM to exit with 10,000 players, ms", 1000 * (await secondsFor(server.stop)), 1000);
  },

  // The lobby's worlds and statuses are the same, but its votes are not judged.
  async scoring() {
    for (const phones of [1000, 10000]) {
      await scoped(async (scope) => {
        const { server, load, where } = await setUp(scope);
        await load("join", ...where, phones);
        /** @param {string} phase */
        const costIn = async (phase) => {
          await load("vote", 1, 5, phase);
          return (await play(server, load, 5, phase, 3)).perVote;
        };
        const ratios = [];
        while (ratios.length < 7) {
          const unscored = await costIn("lobby");
          ratios.push((await costIn("playing")) / unscored);
        }
        report(`${figure(phones)} phones: CPU per vote with scoring ÷ without, median of 7`, median(ratios), 1.1);
      });
    }
  },

  async growth() {
    /** @type {number[][]} */
    const costs = [];
    for (const phones of [1000, 10000]) {
      await scoped(async (scope) => {
        const { server, load, where } = await setUp(scope);
        const before = server.cpu();
        await load("join", ...where, phones);
        await play(server, load, 5, "playing", 4);
        costs.push([server.cpu() - before, server.status("VmRSS")]);
      });
    }
    report("10,000 ÷ 1,000 players who join and vote: CPU", costs[1][0] / costs[0][0], 10);
    report("10,000 ÷ 1,000 players: memory", costs[1][1] / costs[0][1], 10);
  },

  async http() {
    for (const phones of [100, 3000]) {
      await scoped(async (scope) => {
        const { server, load } = await setUp(scope);
        await load("join", server.port, "http", "/", phones);
        report(
          `\`POST play\` from ${figure(phones)} phones, CPU µs per vote`,
          (await play(server, load, 5, "none", 4)).perVote,
        );
      });
    }
    await scoped(async (scope) => {
      const { server, load } = await setUp(scope);
      report("The pad served to 10,000 phones, s", (await load("fetch", server.port, "http", "/", 10000)).seconds);
    });
  },

  async watchers(scope) {
    const { server, load, where } = await setUp(scope);
    await load("join", ...where, 1000);
    await load("watch", ...where, 1000);
    const { fewestWorlds, p99 } = await play(server, load);
    report("1,000 watchers: worlds a second for the worst served", fewestWorlds / 10, undefined, 10);
    report("1,000 watchers and 1,000 phones: p99 of a vote, ms", p99, 20);
  },

  // People vote about once a second.
  async boards(scope) {
    const seconds = 30;
    const { server, load, where } = await setUp(scope);
    await load("join", ...where, 10000);
    await load("boards", 100);
    await load("vote", 2, 1, "playing");
    const { fewestFrames, mostBytes, packets, p99, percent } = await play(server, load, 1, "playing", seconds);
    report("10,000 boards: frames a second for the worst served", fewestFrames / seconds, undefined, 9.9);
    report("10,000 boards: packets of frames a second for each", packets / seconds);
    report("10,000 boards: KB a second for the one that reads most", mostBytes / 1000 / seconds, 3);
    report("10,000 boards: % of a core", percent, 100);
    report("10,000 boards: p99 of a vote, ms", p99, 20);
  },

  // The watchers share the projector's address, and are there before it.
  async projector(scope) {
    const { server, load, where } = await setUp(scope);
    const places = Math.min(Number((await server.logs(/(\d+) players fit/))[1]), 20000);
    await load("join", ...where, 1000);
    await load("watch", ...where, places - 1001);
    const browser = await launchBrowser();
    programs.undo(scope, () => browser.close());
    const { page } = await openPhone(scope, browser, undefined, { viewport: { width: 160, height: 90 } });
    let worlds = 0;
    page.on("websocket", (/** @type {import("playwright-core").WebSocket} */ socket) =>
      socket.on("framereceived", ({ payload }) => (worlds += Number(String(payload).startsWith('{"type":"world"')))),
    );
    await page.goto(`http://127.0.0.1:${server.port}/watch`);
    await sleep(2000);
    const { p99 } = await load("vote", 10, 5, "playing");
    // The page has taken the slot of one watcher.
    const comparison = await load("compare");
    checkTally({ ...comparison, lost: comparison.lost - 1 });
    const crowd = `${figure(places - 1001)} watchers and 1,000 phones`;
    report(`${crowd}: worlds a second for the projector's page`, worlds / 10, undefined, 30);
    report(`${crowd}: p99 of a vote, ms`, p99);
  },

  fog: () => guidePhones("fog"),
  raid: () => guidePhones("raid"),

  hosted: (scope) => hostRooms(scope, "coop"),
  hostedTeams: (scope) => hostRooms(scope, "teams"),
  hostedRaid: (scope) => hostRooms(scope, "raid"),

  async rooms(scope) {
    const { server, load } = await setUp(scope);
    for (let room = 100000; room < 100200; room++) {
      await load("display", server.port, "websocket", `/r/${room}/`, KEY);
      await load("join", server.port, "websocket", `/r/${room}/`, 30);
    }
    const { percent, p99 } = await play(server, load);
    report("200 rooms of 30, each with 30 worlds a second: % of a core", percent, 100);
    report("200 rooms of 30: p99 of a vote, ms", p99);
  },

  async daily(scope) {
    const { server, load, where } = await setUp(scope);
    await load("join", ...where, 1000);
    const body = JSON.stringify({ date: "2027-01-02", log: "1000400020008000".repeat(6750) });
    const playing = play(server, load, 5, "playing", 5);
    let checks = 0;
    for (const end = Date.now() + 5000; Date.now() < end; checks++)
      await post(`http://127.0.0.1:${server.port}/daily`, body);
    report(
      `p99 of a vote while ${figure(checks / 5)} hour-long daily runs a second are checked on the same core, ms`,
      (await playing).p99,
    );
  },

  async restart() {
    for (const phones of [2000, 5000]) {
      await scoped(async (scope) => {
        const args = ["--port", await programs.freePort()];
        const { url, stop } = await programs.startServer(scope, args, { bin: BIN });
        await programs.startGame(scope, ["--connect", url, "--mode", "teams", "--auto"], { bin: BIN });
        startSwarm(scope, url, phones);
        const before = await playersAt(scope, url);
        await until(() => before() === phones);
        await stop("SIGKILL");
        await sleep(5000);
        const seconds = await secondsFor(async () => {
          await programs.startServer(scope, args, { bin: BIN });
          const watcher = await watch(scope, url);
          await until(() => watcher.latest.world && String(watcher.players()) === String([phones / 2, phones / 2]));
        });
        report(`${figure(phones)} players and the display are back after a restart, s`, seconds, 5);
      });
    }
  },

  async cluster(scope) {
    const nats = await startNats(scope);
    const members = [];
    for (let index = 0; index < 3; index++) {
      members.push({
        server: await startOnCore(scope, (port) => [...crowdsnake(port), "--nats", nats.url], "0,1"),
        load: startLoad(scope, "0,1"),
      });
    }
    const [first, second, third] = members;
    await first.load("display", first.server.port, "websocket", "/", KEY);
    await first.load("probe", second.server.port, "websocket", "/");
    for (const { server, load } of members) await load("join", server.port, "websocket", "/", 10000);
    const [{ p99 }] = await Promise.all(
      members.map(({ load }) => load("vote", 10, 1, load === first.load ? "playing" : "none")),
    );
    const counts = await Promise.all(members.map(({ load }) => load("compare")));
    const held = counts[0].held.map((/** @type {number} */ _, /** @type {number} */ way) =>
      counts.reduce((sum, one) => sum + one.held[way], 0),
    );
    checkTally({ ...counts[0], held });
    report("3 servers, 30,000 players, 30,000 votes a second, tally exact: p99 through NATS, ms", p99, 25);

    const players = await playersAt(scope, `http://127.0.0.1:${first.server.port}/`);
    await nats.program.stop("SIGKILL");
    await until(() => players() === 10000);
    report(
      "The tally is exact again after NATS restarts, s",
      await secondsFor(() => nats.start().then(() => until(() => players() === 30001))),
      5,
    );
    report(
      "A killed server's votes are gone, s",
      await secondsFor(() => third.server.stop("SIGKILL").then(() => until(() => players() === 20001))),
      2,
    );
  },

  async stadium(scope) {
    const nats = await startNats(scope);
    const spy = raw(scope, nats.port, 'CONNECT {"verbose":false}\r\nSUB crowdsnake.*.all 1\r\n');
    const { server, load } = await setUp(scope, (port) => [...crowdsnake(port), "--nats", nats.url]);
    const [, name, leader] = await until(() =>
      spy.text.match(/crowdsnake\.(\w+)\.all.*\r\n.*"leading".*"sender":(\d+)/),
    );
    spy.socket.setNoDelay().write("UNSUB 1\r\n");
    /** @param {number} sender @param {object} fields */
    const publish = (sender, fields) => {
      const note = JSON.stringify({ ...fields, version: 3, sender, room: "" });
      return `PUB crowdsnake.${name}.to.${leader} ${note.length}\r\n${note}\r\n`;
    };
    const details = {
      addresses: [1, 2, 3, 4, 5].map((players) => ({ address: `10.0.0.${players}`, players })),
      found: Array.from({ length: 20 }, (_, client) => ({ client, team: 0, vote: "up", address: "10.0.0.1" })),
    };
    const noVotes = { up_right: 0, right: 0, down_right: 0, down_left: 0, left: 0, up_left: 0 };

    // As real servers do in a cluster of 100: counts every 25 ms, and details every 300 ms.
    const start = performance.now();
    let sent = 0;
    const timer = setInterval(() => {
      let text = "";
      for (; sent < (performance.now() - start) * 4; sent++) {
        const [sender, sequence, up] = [1 + (sent % 100), 1 + Math.floor(sent / 100), sent % 5000];
        const team = { players: 10000, voters: 9000, action: 0, votes: { up, down: 9000 - up, ...noVotes } };
        text += publish(sender, { type: "counts", sequence, tally: { teams: [team] } });
        if ((sequence + sender) % 12 === 0) text += publish(sender, { type: "crowd", waiting: 0, details });
      }
      spy.socket.write(text);
    }, 1);
    programs.undo(scope, () => clearInterval(timer));
    const watcher = await watch(scope, `http://127.0.0.1:${server.port}/`);
    const before = server.cpu();
    await load("vote", 10, 0, "playing");
    const percent = 10 * (server.cpu() - before);
    await watcher.sees(
      "tally",
      (/** @type {Tally} */ { teams: [team] }) => team.players === 1000001 && team.voters === 900000,
      0,
    );
    report("100 simulated servers of 10,000 players: % of the display's server's core", percent, 25);
  },
};

runParts(PARTS);

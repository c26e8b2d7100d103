// What a host waits for in a large room: opening it, locking it, and the end of a round. All phones are simulated.
// Usage: node bench/matches.js [PART…]
const fs = require("node:fs");
const support = require("./support.js");
const { KEY, sleep, tempFolder, until } = support("programs");
const { join, raw, remote, request, bearer } = support("sockets");
const { startNats } = support("cluster");
const { openRoom, stage } = support("hosted");
const {
  scoped,
  secondsFor,
  startOnCore,
  crowdsnake,
  startLoad,
  median,
  figure,
  runParts,
  report,
} = require("./rig.js");

/** @typedef {import("./rig.js").Scope} Scope */

// Servers, and phones on each.
const SIZES = [
  [1, 30],
  [1, 1000],
  [1, 10000],
  [3, 10],
  [3, 10000],
];

/** @param {number} servers @param {number} phones */
const crowdOf = (servers, phones) =>
  `${figure(servers * phones)} players${servers > 1 ? ` on ${servers} servers` : ""}`;

/** A hosted room with its stage, its remote and its phones. @param {Scope} scope @param {number} servers @param {number} phones */
async function fillRoom(scope, servers, phones) {
  const nats = servers > 1 ? await startNats(scope) : null;
  const members = [];
  while (members.length < servers) {
    const folder = tempFolder(scope);
    const options = ["--state-dir", folder, ...(nats ? ["--nats", nats.url] : [])];
    const cores = nats ? "0,1" : undefined;
    const server = await startOnCore(scope, (port) => [...crowdsnake(port), ...options], cores);
    members.push({ server, folder, load: startLoad(scope, cores) });
  }
  const room = await openRoom(`http://127.0.0.1:${members[0].server.port}/`, KEY);
  await stage(scope, room);
  const host = await remote(scope, room.remoteLink);
  await sleep(500);
  for (const { server, load } of members) await load("join", server.port, "websocket", `/r/${room.code}/`, phones);
  await host.sees("room", (/** @type {{players: number}} */ { players }) => players === servers * phones);
  return { nats, members, room, host };
}

/** @param {any} host @param {string} name */
function obeyed(host, name) {
  return new Promise((resolve) => {
    const hear = (/** @type {Buffer} */ data) => {
      if (String(data).startsWith('{"type":"done"')) resolve(host.socket.off("message", hear));
    };
    host.socket.on("message", hear);
    host.command(name, { id: 1 });
  });
}

/** The longest round trip of a ping, in ms, while `work` lasts. @param {any} phone @param {() => Promise<unknown>} work */
async function longestWaitDuring(phone, work) {
  let longest = 0;
  phone.socket.on("pong", (/** @type {Buffer} */ sent) => {
    longest = Math.max(longest, performance.now() - Number(sent));
  });
  const pinging = setInterval(() => phone.socket.ping(String(performance.now())), 12);
  await work().finally(() => clearInterval(pinging));
  await sleep(200);
  return longest;
}

/** @type {Record<string, (scope: Scope) => Promise<void>>} */
const PARTS = {
  async opening(scope) {
    const server = await startOnCore(scope, crowdsnake);
    const open = () => openRoom(`http://127.0.0.1:${server.port}/`, KEY);
    let rooms = 0;
    for (const others of [0, 500, 5000]) {
      for (; rooms < others; rooms++) await open();
      const times = [];
      for (; times.length < 21; rooms++) times.push(await secondsFor(open));
      report(`Opening a room beside ${figure(others)} others, median of 21, ms`, 1000 * median(times), 100);
    }
  },

  async lock() {
    for (const [servers, phones] of SIZES) {
      await scoped(async (scope) => {
        const { nats, members, room, host } = await fillRoom(scope, servers, phones);
        const spy = nats && raw(scope, nats.port, 'CONNECT {"verbose":false}\r\nSUB crowdsnake.*.all 1\r\n');
        const times = [];
        while (times.length < 5) {
          await obeyed(host, "unlock");
          await sleep(100);
          if (spy) spy.text = "";
          times.push(await secondsFor(() => obeyed(host, "lock")));
        }
        await sleep(500);
        const crowd = `Locking ${crowdOf(servers, phones)}`;
        report(`${crowd}: median of 5, ms`, 1000 * median(times));
        report(`${crowd}: bytes on each disk`, fs.statSync(`${members[0].folder}/rooms/${room.code}.json`).size, 1000);
        if (spy) report(`${crowd}: bytes over NATS`, spy.text.match(/.*"locked_at".*/g).join("").length, 5000);
      });
    }
  },

  async ending() {
    for (const [servers, phones] of SIZES) {
      await scoped(async (scope) => {
        const { members, room, host } = await fillRoom(scope, servers, phones);
        const phone = await join(scope, room.url);
        host.command("mode", { value: "teams" });
        host.command("teams", { value: 8 });
        host.command("start");
        await until(() => host.latest.status.phase === "playing");
        await Promise.all(members.map(({ load }) => load("vote", 3, 1, "none")));

        const crowd = `A round of ${crowdOf(servers, phones)} ends`;
        const reported = Promise.all(members.map(({ load }) => load("announce", "report")));
        await sleep(100);
        const longestWait = await longestWaitDuring(phone, async () => {
          host.command("end");
          report(`${crowd}: all have their report, ms`, 1000 * (await secondsFor(() => reported)), 1000);
        });
        report(`${crowd}: the server's longest answer meanwhile, ms`, longestWait);
        const download = () => request(`${room.url}results.csv`, bearer(room.remote_key));
        report(`${crowd}: the results are downloaded, ms`, 1000 * (await secondsFor(download)));
      });
    }
  },
};

runParts(PARTS);

// The same votes against Crowdsnake and its peers: the server on one core, the load on the other, runs interleaved.
// Usage: node bench/votes.js [RUNS] [SECONDS] [SERVER…]
const fs = require("node:fs");
const support = require("./support.js");
const { ROOT } = support("programs");
const { measureVotes } = require("./measure-votes.js");
const { crowdsnake, median, printRow, printHead, verdict } = require("./rig.js");
const { plot } = require("./plot.js");

const PEERS = `${__dirname}/peers`;
const [RUNS, SECONDS] = [Number(process.argv[2] ?? 5), Number(process.argv[3] ?? 6)];

/** @typedef {import("./measure-votes.js").Server & {sizes: number[]}} Server */
/** @type {Server[]} */
const ALL_SERVERS = [
  { name: "Crowdsnake", command: crowdsnake, keyed: true, sizes: [100, 1000, 10000] },
  {
    name: "Bun",
    command: (port) => [`${PEERS}/node_modules/.bin/bun`, `${PEERS}/bun.js`, port],
    sizes: [100, 1000, 10000],
  },
  { name: "Node ws", command: (port) => ["node", `${PEERS}/ws.js`, port], sizes: [100, 1000, 10000] },
  // It relays each vote to every phone: 5 million messages a second with 1,000 phones, which no core can send.
  { name: "Socket.IO", command: (port) => ["node", `${PEERS}/socketio.js`, port], sizes: [100], protocol: "socket.io" },
];
const SERVERS = ALL_SERVERS.filter(({ name }) => process.argv.length <= 4 || process.argv.includes(name));

const RIVALS = ["Crowdsnake", "Bun"];

// `most` is the target for Crowdsnake's CPU per vote, as a share of Bun's.
const CASES = [
  { phones: 100, metronome: false },
  { phones: 1000, metronome: false, most: 0.5 },
  { phones: 10000, metronome: false, most: 0.75 },
  { phones: 1000, metronome: true, most: 0.5 },
  { phones: 10000, metronome: true, most: 0.75 },
];
/** @param {boolean} metronome */
const timing = (metronome) => (metronome ? "metronome" : "irregular");

async function main() {
  /** @type {Record<string, any>[]} */
  const rows = [];
  printHead(
    "Phones",
    "Votes",
    "Server",
    "CPU µs per vote",
    "Median delay, ms",
    "p99 delay, ms",
    "KiB per phone",
    "All joined in, s",
  );
  for (const { phones, metronome } of CASES) {
    const servers = SERVERS.filter(
      ({ name, sizes }) => sizes.includes(phones) && (!metronome || RIVALS.includes(name)),
    );
    /** @type {Record<string, number>[][]} */
    const runs = servers.map(() => []);
    for (let run = 0; run < RUNS; run++) {
      for (const [index, server] of servers.entries())
        runs[index].push(await measureVotes(server, phones, metronome, SECONDS));
    }
    for (const [index, { name }] of servers.entries()) {
      const row = Object.fromEntries(
        Object.keys(runs[index][0]).map((key) => [key, median(runs[index].map((run) => run[key]))]),
      );
      rows.push({ name, phones, metronome, ...row });
      printRow(phones, timing(metronome), name, row.cpu, row.p50, row.p99, phones < 1000 ? "" : row.memory, row.join);
    }
  }
  fs.writeFileSync(
    `${ROOT}/build/votes.svg`,
    plot(rows.filter(({ phones, metronome }) => phones >= 1000 && !metronome)),
  );

  printHead("Phones", "Votes", "Crowdsnake", "Result", "Target");
  for (const { phones, metronome, most } of CASES) {
    const [ours, bun] = RIVALS.map((name) =>
      rows.find((row) => row.name === name && row.phones === phones && row.metronome === metronome),
    );
    if (!ours || !bun || !most) continue;
    /** @param {string} what @param {number} value @param {number} limit */
    const judge = (what, value, limit) =>
      printRow(phones, timing(metronome), what, value, verdict(value <= limit, `≤ ${limit}`));
    judge("CPU per vote ÷ Bun's", ours.cpu / bun.cpu, most);
    judge("Median delay ÷ Bun's", ours.p50 / bun.p50, 1);
    judge("p99 delay ÷ Bun's", ours.p99 / bun.p99, 1);
    if (phones < 10000 || metronome) continue;
    judge("KiB per phone", ours.memory, 4);
    judge("Seconds for all to join", ours.join, 1.5);
  }
}

main();

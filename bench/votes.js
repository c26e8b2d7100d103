// The same votes against Crowdsnake and its peers: the server on one core, the load on the other, runs interleaved.
// Usage: node bench/votes.js [RUNS] [SECONDS] [SERVER…]
const fs = require("node:fs");
const support = require("./support.js");
const { ROOT } = support("programs");
const { measureVotes } = require("./measure-votes.js");
const { crowdsnake, median, figure, printRow, printHead, report, verdict } = require("./rig.js");
const { plot } = require("./plot.js");

const PEERS = `${__dirname}/peers`;
const [RUNS, SECONDS] = [Number(process.argv[2] ?? 5), Number(process.argv[3] ?? 5)];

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

/** @type {{phones: number, timing: import("./measure-votes.js").Timing}[]} */
const CASES = [
  { phones: 100, timing: "irregular" },
  { phones: 1000, timing: "irregular" },
  { phones: 10000, timing: "irregular" },
  { phones: 1000, timing: "poisson" },
  { phones: 10000, timing: "poisson" },
  { phones: 1000, timing: "bursts" },
  { phones: 10000, timing: "bursts" },
  { phones: 10000, timing: "metronome" },
];

/** @param {number} phones @param {string} timing */
const hasTargets = (phones, timing) => timing === "irregular" && phones >= 1000;
// All but the memory are shares of Bun's.
const MOST = { cpu: 0.45, delay: 1, join: 1.25, memory: 3.76 };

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
  for (const { phones, timing } of CASES) {
    const servers = SERVERS.filter(
      ({ name, sizes }) => sizes.includes(phones) && (timing === "irregular" || RIVALS.includes(name)),
    );
    /** @type {Record<string, number>[][]} */
    const runs = servers.map(() => []);
    const runCount = hasTargets(phones, timing) ? RUNS : Math.min(RUNS, 3);
    for (let run = 0; run < runCount; run++) {
      for (const [index, server] of servers.entries())
        runs[index].push(await measureVotes(server, phones, timing, SECONDS));
    }
    for (const [index, { name }] of servers.entries()) {
      const row = Object.fromEntries(
        Object.keys(runs[index][0]).map((key) => [key, median(runs[index].map((run) => run[key]))]),
      );
      rows.push({ name, phones, timing, ...row });
      printRow(phones, timing, name, row.cpu, row.p50, row.p99, phones < 1000 ? "" : row.memory, row.join);
    }
  }
  fs.writeFileSync(
    `${ROOT}/build/votes.svg`,
    plot(rows.filter(({ phones, timing }) => phones >= 1000 && timing === "irregular")),
  );

  printHead("Phones", "Votes", "CPU per vote ÷ Bun's", "Median delay ÷ Bun's", "p99 delay ÷ Bun's");
  /** @param {number} phones @param {string} timing */
  const rivalsIn = (phones, timing) =>
    RIVALS.map((name) => rows.find((row) => row.name === name && row.phones === phones && row.timing === timing));
  /** @param {number} value @param {number} most */
  const judged = (value, most) => `${figure(value)} (${verdict(value <= most, `≤ ${most}`)})`;
  for (const { phones, timing } of CASES) {
    const [ours, bun] = rivalsIn(phones, timing);
    if (!ours || !bun) continue;
    const shares = ["cpu", "p50", "p99"].map((key) => ours[key] / bun[key]);
    const limits = hasTargets(phones, timing) ? [MOST.cpu, MOST.delay, MOST.delay] : null;
    printRow(phones, timing, ...shares.map((share, index) => (limits ? judged(share, limits[index]) : share)));
  }

  const [ours, bun] = rivalsIn(10000, "irregular");
  if (!ours || !bun) return;
  printHead("With 10,000 phones", "Result", "Target");
  report("Time for all to join ÷ Bun's", ours.join / bun.join, MOST.join);
  report("KiB per phone", ours.memory, MOST.memory);
}

main();

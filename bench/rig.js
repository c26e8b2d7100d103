// What the benchmarks share: programs pinned to a core, their processor time, and the load.
const { spawn } = require("node:child_process");
const fs = require("node:fs");
const readline = require("node:readline");
const support = require("./support.js");
const programs = support("programs");
const { accepts } = support("middlemen");

/** @typedef {{after: (work: () => unknown) => void}} Scope */

const BIN = `${programs.ROOT}/build/release/bin`;
const [SERVER_CORE, LOAD_CORE] = ["0", "1"];

/**
 * Ends all that `work` has started.
 * @template T @param {(scope: Scope) => Promise<T>} work
 */
async function scoped(work) {
  /** @type {(() => unknown)[]} */
  const endings = [];
  try {
    return await work({ after: (ending) => endings.push(ending) });
  } finally {
    for (const ending of endings) await ending();
  }
}

/** @param {() => Promise<unknown>} work */
async function secondsFor(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** @param {number} pid */
function cpuSeconds(pid) {
  const threads = fs.readdirSync(`/proc/${pid}/task`);
  return (
    threads.reduce((sum, id) => sum + parseInt(fs.readFileSync(`/proc/${pid}/task/${id}/schedstat`, "utf8")), 0) / 1e9
  );
}

/** @param {Scope} scope @param {(port: number) => (string | number)[]} command @param {string} cores */
async function startOnCore(scope, command, cores = SERVER_CORE) {
  const port = await programs.freePort();
  const server = programs.start(scope, "taskset", ["-c", cores, ...command(port)], {
    limits: "ulimit -n $(ulimit -Hn)",
  });
  await accepts(port);
  return Object.assign(server, { port, cpu: () => cpuSeconds(server.pid) });
}

/** @param {number} port @param {string} folder */
const crowdsnake = (port, folder = BIN) => [`${folder}/crowdsnake-server`, "--bind", "127.0.0.1", "--port", port];

/**
 * Returns a function that gives `bench-load` an order and waits for its answer.
 * @param {Scope} scope @param {string} cores
 * @returns {(...words: (string | number)[]) => Promise<any>}
 */
function startLoad(scope, cores = LOAD_CORE) {
  const child = spawn("taskset", ["-c", cores, `${BIN}/bench-load`], { stdio: ["pipe", "pipe", "inherit"] });
  const answers = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
  programs.undo(scope, () => child.kill());
  return async (...words) => {
    child.stdin.write(`${words.join(" ")}\n`);
    const answer = await answers.next();
    if (answer.done) throw new Error(`The load failed at: ${words[0]}`);
    return JSON.parse(answer.value);
  };
}

/** Throws unless the displays were told what the phones hold. @param {{held: number[], told: number[], lost: number}} comparison */
function checkTally({ held, told, lost }) {
  const faults = held.flatMap((count, index) =>
    count === told[index] ? [] : `count ${index} is ${told[index]}, not ${count}`,
  );
  if (lost !== 0) faults.unshift(`${lost} connections were lost`);
  if (faults.length > 0)
    throw new Error(`The tally is wrong in ${faults.length} ways: ${faults.slice(0, 8).join("; ")}`);
}

/** @param {number[]} values */
const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** @param {number} value */
const figure = (value) =>
  value.toLocaleString("en", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });

/** @param {(string | number)[]} cells */
const printRow = (...cells) =>
  console.log(`| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`);

/** @param {string[]} titles */
function printHead(...titles) {
  console.log();
  printRow(...titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}

/** A target's verdict, which also sets the exit code. @param {boolean} met @param {string} target */
function verdict(met, target) {
  if (!met) process.exitCode = 1;
  return met ? target : `MISSED: ${target}`;
}

/** One row of a table of figures. @param {string} what @param {number} value @param {number} [most] @param {number} [least] */
function report(what, value, most, least) {
  const target =
    most !== undefined
      ? verdict(value <= most, `≤ ${figure(most)}`)
      : least !== undefined
        ? verdict(value >= least, `≥ ${figure(least)}`)
        : "";
  printRow(what, value, target);
}

/** Runs the parts that the command line names, or all. @param {Record<string, (scope: Scope) => Promise<void>>} parts */
async function runParts(parts) {
  printHead("Measure", "Result", "Target");
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts)) await scoped(parts[name]);
}

module.exports = {
  report,
  runParts,
  BIN,
  scoped,
  secondsFor,
  cpuSeconds,
  startOnCore,
  crowdsnake,
  startLoad,
  checkTally,
  median,
  figure,
  printRow,
  printHead,
  verdict,
};

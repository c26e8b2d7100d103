// The CPU per vote of several builds of the server, with irregular votes and the runs interleaved.
const fs = require("node:fs");
const path = require("node:path");
const { parseArgs } = require("node:util");
const { measureVotes } = require("./measure-votes.js");
const { crowdsnake, median, figure, printRow, printHead } = require("./rig.js");

const USAGE = "Usage: bench/run compare [--runs N] [--seconds N] [--phones N,N…] FOLDER FOLDER…";

function readOptions() {
  const { values, positionals: folders } = parseArgs({
    allowPositionals: true,
    options: { runs: { type: "string" }, seconds: { type: "string" }, phones: { type: "string" } },
  });
  const runs = Number(values.runs ?? 5);
  const seconds = Number(values.seconds ?? 6);
  const sizes = (values.phones ?? "1000,10000").split(",").map(Number);
  const areCounts = [runs, seconds, ...sizes].every((number) => Number.isInteger(number) && number > 0);
  if (folders.length < 2 || !areCounts) throw new Error(USAGE);
  for (const folder of folders) {
    if (!fs.existsSync(`${folder}/crowdsnake-server`)) throw new Error(`There is no crowdsnake-server in ${folder}.`);
  }
  return { folders, runs, seconds, sizes };
}

/** @param {string} folder @returns {import("./measure-votes.js").Server} */
const serverIn = (folder) => ({ name: folder, command: (port) => crowdsnake(port, path.resolve(folder)), keyed: true });

async function main() {
  const { folders, runs, seconds, sizes } = readOptions();
  printHead("Phones", "Server", "CPU µs per vote", "Least and most", "÷ the first", "p99 delay, ms", "KiB per phone");
  for (const phones of sizes) {
    /** @type {Record<string, number>[][]} */
    const results = folders.map(() => []);
    for (let run = 0; run < runs; run++) {
      for (const [index, folder] of folders.entries()) {
        results[index].push(await measureVotes(serverIn(folder), phones, "irregular", seconds));
      }
    }
    for (const [index, folder] of folders.entries()) {
      /** @param {string} key */
      const all = (key) => results[index].map((result) => result[key]);
      const cpu = all("cpu");
      const range = `${figure(Math.min(...cpu))} to ${figure(Math.max(...cpu))}`;
      // Run by run, since neighbours in time share the machine's noise.
      const ratio = median(cpu.map((value, run) => value / results[0][run].cpu));
      printRow(phones, folder, median(cpu), range, ratio, median(all("p99")), median(all("memory")));
    }
  }
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});

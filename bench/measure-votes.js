// One run of votes against one server: the server on one core, and the load on the other.
const support = require("./support.js");
const { KEY } = support("programs");
const { scoped, startOnCore, startLoad, isExact } = require("./rig.js");

const VOTES_PER_SECOND = 5;

/** @typedef {{name: string, command: (port: number) => (string | number)[], protocol?: string, keyed?: boolean}} Server */

/**
 * @param {Server} kind @param {number} phones @param {boolean} metronome @param {number} seconds
 * @returns {Promise<Record<string, number>>}
 */
const measureVotes = (kind, phones, metronome, seconds) =>
  scoped(async (scope) => {
    const [server, load] = [await startOnCore(scope, kind.command), startLoad(scope)];
    const where = [server.port, kind.protocol ?? "websocket", "/"];
    await load("display", ...where, kind.keyed ? KEY : "-");
    await load("probe", ...where);
    const empty = server.status("VmRSS");
    const joined = await load("join", ...where, phones);
    // Linux treats the first 16 votes of a metronome like irregular ones.
    await load("vote", metronome ? 4 : 1, VOTES_PER_SECOND, "none", Number(metronome));

    const before = server.cpu();
    const { votes, p50, p99 } = await load("vote", seconds, VOTES_PER_SECOND, "none", Number(metronome));
    const cpu = ((server.cpu() - before) * 1e6) / votes;
    const comparison = await load("compare");
    if (!isExact(comparison)) throw new Error(`${kind.name}'s tally is wrong: ${JSON.stringify(comparison)}`);
    if (votes < 0.98 * phones * VOTES_PER_SECOND * seconds) throw new Error(`The load fell behind: ${votes} votes`);
    return { cpu, p50, p99, memory: (server.status("VmRSS") - empty) / phones, join: joined.seconds };
  });

module.exports = { measureVotes };

// One run of votes against one server: the server on one core, and the load on the other.
const support = require("./support.js");
const { KEY } = support("programs");
const { scoped, startOnCore, startLoad, checkTally } = require("./rig.js");

// A phone's votes a second. In bursts, the room turns once a second.
const RATES = { irregular: 5, poisson: 5, metronome: 5, bursts: 1 };
// A troll rests after three seconds, and Linux treats the first 16 votes of a metronome like irregular ones.
const WARM_UP_SECONDS = 4;

/** @typedef {keyof typeof RATES} Timing */
/** @typedef {{name: string, command: (port: number) => (string | number)[], protocol?: string, keyed?: boolean}} Server */

/**
 * @param {Server} kind @param {number} phones @param {Timing} timing @param {number} seconds
 * @returns {Promise<Record<string, number>>}
 */
const measureVotes = (kind, phones, timing, seconds) =>
  scoped(async (scope) => {
    const [server, load] = [await startOnCore(scope, kind.command), startLoad(scope)];
    const where = [server.port, kind.protocol ?? "websocket", "/"];
    const worlds = kind.protocol ? "none" : "playing";
    await load("display", ...where, kind.keyed ? KEY : "-");
    if (worlds === "playing") await load("match");
    await load("probe", ...where);
    const empty = server.status("VmRSS");
    const joined = await load("join", ...where, phones);
    await load("vote", WARM_UP_SECONDS, RATES[timing], worlds, timing);

    const before = server.cpu();
    const { votes, p50, p99, resting } = await load("vote", seconds, RATES[timing], worlds, timing);
    const cpu = ((server.cpu() - before) * 1e6) / votes;
    checkTally(await load("compare"));
    if (votes < 0.96 * phones * RATES[timing] * seconds) throw new Error(`The load fell behind: ${votes} votes`);
    if (kind.keyed && resting < phones / 20) throw new Error(`Only ${resting} rest, so the votes were not judged`);
    return { cpu, p50, p99, memory: (server.status("VmRSS") - empty) / phones, join: joined.seconds };
  });

module.exports = { measureVotes };

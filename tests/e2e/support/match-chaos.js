// Hosted rooms that play match after match, with unruly phones and a clumsy host. Standings and points are checked
// against a reckoning of the test's own.
const assert = require("node:assert/strict");
const { KEY, sleep, until, untilEqual } = require("./programs.js");
const { metric, openRoom, stage } = require("./hosted.js");
const { remote, request, bearer } = require("./sockets.js");
const { randomFrom, Phone } = require("./unruly-phone.js");

const POINTS_A_SECOND = 10;
// A held vote lapses after 8 s, and the server may be a little late to read the next.
const SAFE_SILENCE_MS = 7000;

async function resultsOf(room) {
  const { text } = await request(`${room.url}results.csv`, bearer(room.remote_key));
  const rows = text.trim().split("\r\n").slice(1);
  return rows.map((row) => {
    const [rank, name, , points] = row.split(",");
    return { rank: Number(rank), name, points: Number(points) };
  });
}

const placeAmong = (all, own) => 1 + all.filter((other) => other > own).length;
const reportKey = (name, { points, gained, rank, of }) => JSON.stringify([name, points, gained, rank, of]);

// Twins hold the same vote in the same team. One stays put, and the other changes its connection all the time.
class Twin extends Phone {
  lastHeard = Date.now();
  longestSilence = 0;

  async hold(vote, phase, hops) {
    this.held = vote;
    await this.connect();
    phase.seated++;
    while (!phase.over) {
      await sleep(100 + this.random(600));
      if (!hops) await this.vote(vote);
      else await (this.random(2) ? this.connect() : this.switchToHttp());
    }
    await this.leave((socket) => socket.close());
  }

  // The server hears it somewhere between the start of `speak` and its end.
  async timed(speak) {
    const start = Date.now();
    await speak();
    this.longestSilence = Math.max(this.longestSilence, Date.now() - this.lastHeard);
    this.lastHeard = start;
  }

  vote(vote) {
    return this.timed(() => super.vote(vote));
  }

  switchToHttp() {
    return this.timed(() => super.switchToHttp());
  }

  // The longest since this was last asked. On a starved machine a hop can outlast the vote.
  takeSilence() {
    const longest = Math.max(this.longestSilence, Date.now() - this.lastHeard);
    this.longestSilence = 0;
    return longest;
  }
}

class Venue {
  phase = { calm: false, over: false, seated: 0 };
  reportsHeard = new Set();
  reportsDue = new Set();

  constructor(t, { random, players, roundSeconds, checked }) {
    Object.assign(this, { t, random, players, roundSeconds, checked });
  }

  get status() {
    return this.host.latest.status;
  }

  async open(server) {
    this.room = await openRoom(server.url, KEY);
    this.stage = await stage(this.t, this.room);
    this.host = await remote(this.t, this.room.remoteLink);
    const reported = (name, report) => this.reportsHeard.add(reportKey(name, report));
    const make = (Kind, query) => new Kind(this.room.url, randomFrom(this.random(1e9)), { query, reported });
    this.twins = [..."1248"].map((vote) => ({ vote, still: make(Twin, "&team=0"), hopping: make(Twin, "&team=0") }));
    this.lives = Promise.all([
      ...this.twins.flatMap(({ vote, still, hopping }) => [
        still.hold(vote, this.phase, false),
        hopping.hold(vote, this.phase, true),
      ]),
      ...Array.from({ length: this.players }, () => make(Phone, "").live(this.phase)),
    ]);
    await until(() => this.phase.seated === 2 * this.twins.length);
  }

  async close() {
    this.phase.over = true;
    await this.lives;
    for (const report of this.reportsHeard) assert.ok(this.reportsDue.has(report), `no round gave ${report}`);
    this.checked.reports += this.reportsHeard.size;
    this.host.command("close");
    await this.host.closed();
  }

  async pressNextUntil(isThere) {
    while (!isThere(this.status)) {
      const before = this.status;
      this.host.command("next");
      await until(() => this.status !== before, 1).catch(() => {});
      assert.equal(this.host.end, undefined);
    }
  }

  // False where it has abandoned the round.
  async meddle() {
    await sleep(this.random(600 * this.roundSeconds));
    const roll = this.random(10);
    if (roll === 0) this.host.command("end");
    if (roll === 1) this.host.command("pause");
    if (roll === 2) {
      this.stage.socket.terminate();
      await sleep(this.random(500));
      this.stage = await stage(this.t, this.room);
    }
    if (roll !== 3) return true;
    // Paused first, or the round might end by itself just before.
    this.host.command("pause");
    await this.host.sees("status", ({ phase }) => phase !== "playing");
    if (this.status.phase !== "paused") return true;
    this.host.command("reset");
    await this.host.sees("status", ({ phase }) => phase === "lobby");
    return false;
  }

  async playRound() {
    do {
      await this.pressNextUntil(({ phase }) => phase === "countdown");
      await this.host.sees("status", ({ phase }) => phase !== "countdown");
    } while (!(await this.meddle()));
    await until(() => {
      if (this.status.phase === "paused") this.host.command("resume");
      return this.status.phase === "results";
    }, 60);
    this.host.messages.length = 0;
    this.stage.messages.length = 0;
  }

  // Returns the teams' points.
  checkStandings(before) {
    const { scores, match } = this.status;
    const points = before.map((own, team) => own + (match.worth ? match.worth * scores[team] : 0));
    assert.deepEqual(match.points, points);
    assert.deepEqual(
      match.places,
      points.map((own) => placeAmong(points, own)),
    );
    if (match.round === match.rounds) assert.ok(match.worth > Math.max(...before) - Math.min(...before));
    return points;
  }

  // Returns the players' points by name.
  async checkPoints(before) {
    const rows = await resultsOf(this.room);
    const after = new Map(rows.map(({ name, points }) => [name, points]));
    assert.equal(after.size, rows.length, "a player has two rows");
    for (const name of before.keys()) assert.ok(after.has(name), `${name} has lost their row`);
    const gainOf = (name) => after.get(name) - (before.get(name) ?? 0);
    for (const { name, points, rank } of rows) {
      const gained = gainOf(name);
      assert.equal(rank, placeAmong([...after.values()], points));
      assert.ok(gained >= 0 && gained <= POINTS_A_SECOND * (this.roundSeconds + 1), `${name} gained ${gained}`);
      this.reportsDue.add(reportKey(name, { points, gained, rank, of: rows.length }));
    }
    for (const { still, hopping } of this.twins) {
      const silence = Math.max(still.takeSilence(), hopping.takeSilence());
      // In the fog each has a hint of their own.
      if (this.status.mode === "fog" || silence > SAFE_SILENCE_MS) continue;
      assert.equal(gainOf(hopping.name), gainOf(still.name), `twins in ${this.status.mode}, silent for ${silence} ms`);
      if (gainOf(still.name) > 0) this.checked.twins++;
    }
    return after;
  }

  async playMatch(name) {
    const teams = 2 + this.random(7);
    const earlier = this.status.match?.id;
    this.host.command("match", { value: name });
    this.host.command("teams", { value: teams });
    this.host.command("seconds", { value: this.roundSeconds });
    await this.host.sees("status", ({ match }) => match && match.id !== earlier && match.points.length === teams);

    let teamPoints = Array(teams).fill(0);
    let points = new Map();
    for (let round = 1; round <= this.status.match.rounds; round++) {
      await this.playRound();
      assert.equal(this.status.match.round, round);
      teamPoints = this.checkStandings(teamPoints);
      points = await this.checkPoints(points);
    }
    await this.pressNextUntil(({ match }) => match.card === "podium");
    const leaders = [...teamPoints.keys()].filter((team) => placeAmong(teamPoints, teamPoints[team]) === 1);
    assert.equal(this.status.match.winner, leaders.length === 1 ? leaders[0] : undefined);
    await this.pressNextUntil(({ match }) => !match.card);
    this.checked.matches++;
  }
}

// Every second room is closed after each match, and another opened. Returns what was checked, and the server's memory
// in KiB at each tenth of `seconds`.
async function matchChaos(t, server, { rooms, matches, seconds, seed, ...size }) {
  const idleFiles = server.openFiles();
  const checked = { matches: 0, reports: 0, twins: 0 };
  const end = Date.now() + seconds * 1000;
  const venues = [];
  const host = async (index) => {
    const random = randomFrom(seed * 1009 + index);
    do {
      const venue = new Venue(t, { random, checked, ...size });
      venues.push(venue);
      await venue.open(server);
      do await venue.playMatch(matches[random(matches.length)]);
      while (index % 2 === 0 && Date.now() < end);
      await venue.close();
    } while (Date.now() < end);
  };

  const memory = [];
  const sampling = setInterval(() => memory.length < 10 && memory.push(server.status("VmRSS")), seconds * 100);
  try {
    await Promise.all(Array.from({ length: rooms }, (_, index) => host(index)));
  } finally {
    clearInterval(sampling);
    for (const { phase } of venues) phase.over = true;
  }
  await untilEqual(() => Promise.all(["players", "rooms"].map((name) => metric(server, name))), [0, 1]);
  await untilEqual(server.openFiles, idleFiles);
  return { checked, memory };
}

module.exports = { matchChaos };

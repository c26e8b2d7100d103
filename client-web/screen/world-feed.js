/* global DIRECTIONS, Look, modeNamed */
/* exported WorldFeed */
"use strict";

// Keeps the latest world and tally, and moves the snakes smoothly from one world to the next.
class WorldFeed {
  constructor() {
    /** @type {World | null} */
    this.latest = null;
    /** @type {Status | null} */
    this.status = null;
    /** @type {TeamTally[]} */
    this.tally = [];
    /** @type {Snake[]} As they were drawn when the latest world came. None after a jump. */
    this.setOut = [];
    this.arrived = 0;
    this.period = 33;
  }

  // Returns what has just happened.
  /** @param {Message} message @returns {GameEvent[]} */
  take(message) {
    if (message.type === "tally") this.tally = message.teams;
    if (message.type === "status") this.status = message;
    if (message.type === "status" && message.phase === "waiting") this.latest = null;
    if (message.type !== "world") return [];

    const before = this.latest;
    this.moveOnTo(message);
    // A page that polls may be given one world twice.
    const isRepeat = before && before.tick === message.tick && before.phase === message.phase;
    return isRepeat ? [] : message.events || [];
  }

  // Setting out from where the snakes are drawn, and not from the last world, hides that worlds come unevenly.
  /** @param {World} world */
  moveOnTo(world) {
    // The last watchers of a full server get about one world a second.
    const longestStepTicks = 90;
    const longestPeriodMs = 300;
    const drawn = this.now();
    const follows =
      drawn &&
      !drawn.cells &&
      drawn.mode === world.mode &&
      drawn.snakes.length === world.snakes.length &&
      world.tick >= drawn.tick &&
      world.tick - drawn.tick <= longestStepTicks;
    this.setOut = follows ? drawn.snakes : [];

    const now = performance.now();
    this.period += (Math.min(now - this.arrived, longestPeriodMs) - this.period) / 5;
    this.arrived = now;
    this.latest = world;
  }

  forget() {
    this.latest = null;
    this.status = null;
  }

  // The latest world, with its snakes where they are at this moment.
  /** @returns {World | null} */
  now() {
    const world = this.world;
    if (!world) return null;
    const share = Math.min((performance.now() - this.arrived) / this.period, 1);
    const snakes = world.snakes.map((snake, index) => {
      if (!this.setOut[index]) return snake;
      const links = Look.linksToward(snake.links, this.setOut[index].links, 1 - share);
      return Object.assign({}, snake, { links });
    });
    return Object.assign({}, world, { snakes });
  }

  // The server passes an outside display's world on as it is. What that leaves out is in its mode's row and in `status`.
  /** @returns {World | null} */
  get world() {
    const { latest, status } = this;
    if (!latest || (status && status.phase === "waiting")) return null;
    const mode = modeNamed(latest.mode) || { deadly: false, cells: false };
    return Object.assign({}, latest, {
      deadly: latest.deadly || mode.deadly,
      cells: latest.cells || mode.cells,
      outcome: latest.outcome || (status && status.outcome) || undefined,
    });
  }

  // The host's keyboard and gamepads vote too, and the server's tally does not know of them.
  /** @returns {TeamTally[]} */
  get teams() {
    const desk = this.latest && this.latest.desk ? this.latest.desk.teams : [];
    return Array.from({ length: Math.max(this.tally.length, desk.length) }, (_, team) => {
      const [phones, keys] = [this.tally[team], desk[team]];
      if (!phones || !keys) return phones || keys;
      /** @type {Record<string, number>} */
      const votes = {};
      for (const { name } of DIRECTIONS) votes[name] = phones.votes[name] + keys.votes[name];
      const [players, voters] = [phones.players + keys.players, phones.voters + keys.voters];
      return { players, voters, action: phones.action + keys.action, votes };
    });
  }
}

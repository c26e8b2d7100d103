/* global DIRECTIONS, MODES */
/* exported readFrames */
"use strict";

// Reads what shared/protocol/board_frame.cpp writes.
const readFrames = (() => {
  /** @type {Phase[]} */
  const PHASES = ["waiting", "lobby", "countdown", "playing", "paused", "results"];
  /** @type {EventKind[]} */
  const EVENT_KINDS = ["ate", "bit", "counted", "began", "ended", "gold", "cut", "dashed", "crashed", "star"];
  const FINEST_STEPS = 4095;
  const LONGEST_STEP = 7;

  // A Catmull-Rom curve through the samples, from one of them to the next.
  /** @param {Point[]} samples @param {number} index @param {number} share @returns {Point} */
  const pointBetween = (samples, index, share) => {
    const [from, to] = [samples[index], samples[index + 1]];
    /** @param {0 | 1} axis */
    const along = (axis) => {
      const way = to[axis] - from[axis];
      const leaving = index > 0 ? (to[axis] - samples[index - 1][axis]) / 2 : way;
      const arriving = index + 2 < samples.length ? (samples[index + 2][axis] - from[axis]) / 2 : way;
      const [square, cube] = [3 * way - 2 * leaving - arriving, leaving + arriving - 2 * way];
      return from[axis] + share * (leaving + share * (square + share * cube));
    };
    return [along(0), along(1)];
  };

  class FrameReader {
    /** @param {ArrayBuffer} buffer */
    constructor(buffer) {
      this.bytes = new Uint8Array(buffer);
      this.next = 0;
      // Of a point's steps, in the field's unit.
      this.scale = 1;
    }

    byte() {
      return this.bytes[this.next++];
    }

    number() {
      let value = 0;
      for (let weight = 1, byte = 128; byte >= 128; weight *= 128) {
        byte = this.byte();
        value += (byte % 128) * weight;
      }
      return value;
    }

    share() {
      return this.byte() / 255;
    }

    tenths() {
      return this.number() / 10;
    }

    flags() {
      const byte = this.byte();
      return Array.from({ length: 8 }, (_, bit) => ((byte >> bit) & 1) === 1);
    }

    /** @template T @param {() => T} read */
    list(read) {
      return Array.from({ length: this.number() }, read);
    }

    /** @returns {Point} */
    point() {
      const [x, y, fine] = [this.byte(), this.byte(), this.byte()];
      return [(x * 16 + (fine >> 4)) * this.scale, (y * 16 + (fine & 15)) * this.scale];
    }

    /** @returns {Point[]} */
    chain() {
      const length = this.number();
      if (length === 0) return [];
      const samples = [this.point()];
      if (length === 1) return samples;
      const [stride, unit] = [this.number(), this.number() * this.scale];
      for (let link = 0; link < length - 1; link += stride) {
        const [[x, y], step] = [samples[samples.length - 1], this.byte()];
        samples.push([x + ((step >> 4) - LONGEST_STEP) * unit, y + ((step & 15) - LONGEST_STEP) * unit]);
      }
      return Array.from({ length }, (_, link) => {
        if (link === length - 1) return samples[samples.length - 1];
        const index = Math.floor(link / stride);
        return pointBetween(samples, index, (link % stride) / Math.min(stride, length - 1 - index * stride));
      });
    }

    /** @returns {Snake} */
    snake() {
      const [alive, machine, stunned, hasArmour, hasDash, on] = this.flags();
      const [team, score] = [this.byte(), this.number()];
      /** @type {Point} Only its direction. */
      const velocity = [this.byte() - 127, this.byte() - 127];
      const peril = this.share();
      const armour = hasArmour ? this.number() : undefined;
      const dash = hasDash ? { charge: this.share(), cheer: this.share(), on } : undefined;
      return { team, score, alive, velocity, machine, stunned, peril, armour, dash, links: this.chain() };
    }

    /** @returns {Food} */
    food() {
      const [isGold, isScrap, hasTeam, hasWorth, hasLife] = this.flags();
      /** @type {Food} */
      const food = { at: this.point(), reach: this.tenths(), team: hasTeam ? this.byte() : null };
      if (isGold || isScrap) food.kind = isGold ? "gold" : "scrap";
      if (hasWorth) food.worth = this.number();
      if (hasLife) food.life = this.share();
      return food;
    }

    /** @returns {TeamTally} */
    votes() {
      /** @type {TeamTally} */
      const team = { players: this.number(), action: this.number(), voters: 0, votes: {} };
      for (const { name } of DIRECTIONS) {
        team.votes[name] = this.number();
        team.voters += team.votes[name];
      }
      return team;
    }

    /** @returns {World} */
    world() {
      const [cells, deadly, fog, hasClock] = this.flags();
      const [phase, mode, tick] = [PHASES[this.byte()], MODES[this.byte()].name, this.number()];
      /** @type {Point} */
      const field = [this.number(), this.number()];
      this.scale = cells ? 1 : Math.max(...field, 1) / FINEST_STEPS;
      return {
        type: "world",
        tick,
        mode,
        phase,
        field,
        cells,
        deadly,
        fog,
        seconds_left: hasClock ? this.tenths() : null,
        snakes: this.list(() => this.snake()),
        food: this.list(() => this.food()),
        rocks: this.list(() => ({ at: this.point(), radius: this.tenths() })),
        events: this.list(() => ({ kind: EVENT_KINDS[this.byte()], team: this.byte(), places: this.chain() })),
      };
    }
  }

  /** @param {ArrayBuffer} buffer */
  return (buffer) => {
    const reader = new FrameReader(buffer);
    /** @type {[World, Tally][]} */
    const frames = [];
    while (reader.next < buffer.byteLength)
      frames.push([reader.world(), { type: "tally", teams: reader.list(() => reader.votes()) }]);
    return frames;
  };
})();

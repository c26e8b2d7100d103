/* global TEAMS, COLOURS, Field, faded */
/* exported Sparks */
"use strict";

// What makes eating, biting and cheering felt. Their number is bounded, whatever the crowd's size.
class Sparks {
  constructor() {
    /** @type {Spark[]} */
    this.sparks = [];
    // How much each team's score should stand out, from 1 just after it has eaten down to 0. Meals in a row only keep
    // it lit, so it flashes at most twice a second.
    this.glows = TEAMS.map(() => 0);
    this.cheersOwed = TEAMS.map(() => 0);
    this.wholeField = { x: 0, y: 0, width: Field.OPEN_WIDTH };
  }

  /** @param {World} world @param {GameEvent} event */
  show(world, { kind, team = 0, places = [] }) {
    const spots = places.map((place) => Field.place(this.wholeField, world, place));
    if (kind === "bit" && spots.length) {
      this.add("ring", spots[0], [0, 0], 120, COLOURS.alarm, 0.6);
      for (const at of spots) this.scatter(at, 220, 13, COLOURS.alarm);
    }
    if (kind !== "ate") return;
    const tint = Field.colourOf(world, team);
    this.glows[team] = 1;
    for (const at of spots) {
      this.add("ring", at, [0, 0], 150, tint, 0.6);
      this.add("plusOne", at, [0, -220], 0, tint, 1);
      for (let count = 0; count < 16; count++) this.scatter(at, 420, 7, tint);
    }
  }

  /** @param {World} world @param {TeamTally[]} teams @param {number} seconds */
  update(world, teams, seconds) {
    const drag = Math.exp(-2.5 * seconds);
    this.glows = this.glows.map((glow) => Math.max(glow - seconds * 2, 0));
    for (const spark of this.sparks) {
      const [across, down] = spark.velocity;
      spark.age += seconds;
      spark.at = [spark.at[0] + across * seconds, spark.at[1] + down * seconds];
      spark.velocity = [across * drag, down * drag];
    }
    this.sparks = this.sparks.filter((spark) => spark.age < spark.life);
    // A tab that was hidden owes nothing for that time.
    for (const snake of world.snakes) this.cheer(world, snake, teams[snake.team], Math.min(seconds, 0.1));
  }

  /** @param {Brush} brush @param {FieldFrame} frame */
  draw(brush, frame) {
    const zoom = frame.width / Field.OPEN_WIDTH;
    for (const spark of this.sparks) {
      const left = 1 - spark.age / spark.life;
      const [x, y] = [frame.x + spark.at[0] * zoom, frame.y + spark.at[1] * zoom];
      const radius = spark.radius * frame.markZoom;
      const tint = faded(spark.colour, 2 * left);
      if (spark.shape === "dot") brush.disc([x, y], radius * (0.4 + 0.6 * left), tint);
      else if (spark.shape === "ring") brush.ring([x, y], radius * (1 - 0.8 * left * left), 2 + 12 * left, tint);
      else brush.text("+1", { x, y, size: 64 * frame.markZoom }, tint);
    }
  }

  /** @param {World} world @param {Snake} snake @param {TeamTally | undefined} votes @param {number} seconds */
  cheer(world, { team, links }, votes, seconds) {
    if (!votes || !votes.action || !links.length) return;
    // Many teams share what two may have, which leaves sparks for their meals and keeps a frame cheap.
    const wholeTeamPerSecond = 180 / Math.max(world.snakes.length, 2);
    const share = Math.min(Math.max(votes.action / Math.max(votes.players, 1), 0.02), 1);
    this.cheersOwed[team] += seconds * wholeTeamPerSecond * share;
    for (; this.cheersOwed[team] >= 1; this.cheersOwed[team]--) {
      const link = links[Math.floor(Math.random() * links.length)];
      const colour = Math.random() < 0.5 ? COLOURS.text : Field.colourOf(world, team);
      this.scatter(Field.place(this.wholeField, world, link), 380, 6, colour);
    }
  }

  /** @param {Point} at @param {number} fastest @param {number} radius @param {string} colour */
  scatter(at, fastest, radius, colour) {
    const angle = 2 * Math.PI * Math.random();
    const speed = (fastest * (1 + 2 * Math.random())) / 3;
    this.add("dot", at, [Math.cos(angle) * speed, Math.sin(angle) * speed], radius, colour, (1 + Math.random()) / 2);
  }

  /** @param {Spark["shape"]} shape @param {Point} at @param {Point} velocity @param {number} radius @param {string} colour @param {number} life */
  add(shape, at, velocity, radius, colour, life) {
    const most = 400;
    if (this.sparks.length < most) this.sparks.push({ shape, at, velocity, radius, colour, life, age: 0 });
  }
}

/* global TEAMS, COLOURS, Look, faded */
/* exported Sparks */
"use strict";

// What makes events and cheering felt. Their number is bounded, whatever the crowd's size.
class Sparks {
  constructor() {
    /** @type {Spark[]} */
    this.sparks = [];
    // How much each team's score should stand out, from 1 just after it has eaten down to 0. Meals in a row only keep
    // it lit, so it flashes at most twice a second.
    this.glows = TEAMS.map(() => 0);
    this.cheersOwed = TEAMS.map(() => 0);
    /** @type {Map<number, number>} By team, in the last world. */
    this.scores = new Map();
    this.wholeField = { x: 0, y: 0, width: Look.OPEN_WIDTH };
  }

  /** @param {World} world @param {GameEvent[]} events since the last world */
  take(world, events) {
    for (const event of events) this.show(world, event);
    for (const { team, score } of world.snakes) this.scores.set(team, score);
  }

  /** @param {World} world @param {GameEvent} event */
  show(world, { kind, team = 0, places = [] }) {
    if (kind === "star") {
      const at = /** @type {Point} */ ([Look.OPEN_WIDTH / 2, 220]);
      this.add("star", at, [0, 0], 130, COLOURS.gold, 1.5);
      this.burst(at, 340, 30, COLOURS.gold);
    }

    const spots = places.map((place) => Look.place(this.wholeField, world, place));
    if (!spots.length) return;
    if (kind === "ate") this.showMeal(world, team, spots[0]);
    if (kind === "cut") this.showCut(spots, Look.colourOfSnake(world, team));
    if (kind === "gold") this.burst(spots[0], 300, 30, COLOURS.gold);
    if (kind === "crashed") this.burst(spots[0], 120, 12, COLOURS.stone);
    if (kind === "bit") {
      this.burst(spots[0], 120, 0, COLOURS.alarm);
      for (const at of spots) this.scatter(at, 220, 13, COLOURS.alarm);
    }
  }

  /** @param {World} world @param {number} team @param {Point} at */
  showMeal(world, team, [x, y]) {
    // Meals that follow each other sooner are shown as one, so that a row of scraps makes nothing flash.
    const secondsBetweenMeals = 0.4;
    const tint = Look.colourOfSnake(world, team);
    const eater = world.snakes.find((snake) => snake.team === team);
    const before = this.scores.get(team);
    let gain = eater && before !== undefined ? Math.max(eater.score - before, 0) : 0;
    if (eater) this.scores.set(team, eater.score);
    if (!Look.isCalm()) this.glows[team] = 1;

    const lastMeal = this.sparks.find(
      ({ number, colour, age }) => number > 0 && colour === tint && age < secondsBetweenMeals,
    );
    // Where snakes cut each other, the rings are kept for that.
    const hasCuts = eater && typeof eater.armour === "number";
    if (lastMeal) {
      gain += lastMeal.number;
      this.sparks = this.sparks.filter((spark) => spark !== lastMeal);
    } else if (!hasCuts) {
      this.burst([x, y], 150, 16, tint);
    }
    if (world.fog) this.add("find", [x, y], [0, 0], 64, COLOURS.text, 1.5);
    // Above a find, which it would hide.
    if (gain > 0) this.addNumber(gain, [x, world.fog ? y - 80 : y], gain > 2 ? 112 : 64, tint);
  }

  /** @param {Point[]} spots @param {string} tint */
  showCut(spots, tint) {
    const [x, y] = spots[0];
    this.burst([x, y], 240, 0, COLOURS.alarm);
    this.add("slash", [x, y], [0, 0], 170, COLOURS.text, 0.8);
    this.addNumber(-spots.length, [x, y + 70], 112, tint);
    for (const at of spots) this.scatter(at, 220, 11, tint);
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
    const blade = [0, -100, 9, 0, 0, 100, -9, 0];
    const zoom = frame.width / Look.OPEN_WIDTH;
    for (const spark of this.sparks) {
      const { shape } = spark;
      const left = 1 - spark.age / spark.life;
      const [x, y] = [frame.x + spark.at[0] * zoom, frame.y + spark.at[1] * zoom];
      const size = spark.size * frame.markZoom;
      const grown = Look.isCalm() ? size : size * (1 - 0.8 * left ** 8);
      const tint = faded(spark.colour, 2 * left);
      if (shape === "dot") brush.disc([x, y], size * (0.4 + 0.6 * left), tint);
      else if (shape === "ring") brush.ring([x, y], size * (1 - 0.8 * left * left), 2 + 12 * left, tint);
      else if (shape === "number") brush.text(Look.changeText(spark.number), { x, y, size }, tint);
      else if (shape === "find") brush.figure(Look.COMMON_FOOD, [x, y], grown, tint);
      else if (shape === "star") brush.figure(Look.STAR, [x, y], grown, tint);
      else brush.figure(blade, [x, y], grown, tint, [0.7, -0.7]);
    }
  }

  // Where a meter shows the cheer, sparks would pass for scraps.
  /** @param {World} world @param {Snake} snake @param {TeamTally | undefined} votes @param {number} seconds */
  cheer(world, { team, links, dash, machine }, votes, seconds) {
    if (!votes || !votes.action || dash || machine || !links.length) return;
    // Many teams share what two may have, which leaves sparks for their meals and keeps a frame cheap.
    const wholeTeamPerSecond = 180 / Math.max(Look.teamCount(world), 2);
    const share = Math.min(Math.max(votes.action / Math.max(votes.players, 1), 0.02), 1);
    this.cheersOwed[team] += seconds * wholeTeamPerSecond * share;
    for (; this.cheersOwed[team] >= 1; this.cheersOwed[team]--) {
      const link = links[Math.floor(Math.random() * links.length)];
      const colour = Math.random() < 0.5 ? COLOURS.text : Look.colourOf(world, team);
      this.scatter(Look.place(this.wholeField, world, link), 380, 6, colour);
    }
  }

  // A gain rises and a loss sinks, so the two of a cut part. Both stay in the field.
  /** @param {number} number @param {Point} at @param {number} size @param {string} colour */
  addNumber(number, [x, y], size, colour) {
    const margin = 90 + size / 2;
    const across = Math.min(Math.max(x, size), Look.OPEN_WIDTH - size);
    const down = number > 0 ? Math.max(y, margin) : Math.min(y, (Look.OPEN_WIDTH * 9) / 16 - margin);
    const speed = Look.isCalm() ? 0 : 220;
    this.add("number", [across, down], [0, -Math.sign(number) * speed], size, colour, 1.2, number);
  }

  /** @param {Point} at @param {number} radius @param {number} dots @param {string} colour */
  burst(at, radius, dots, colour) {
    this.add("ring", at, [0, 0], radius, colour, 0.6);
    for (let count = 0; count < dots; count++) this.scatter(at, radius * 2.8, 7, colour);
  }

  /** @param {Point} at @param {number} fastest @param {number} radius @param {string} colour */
  scatter(at, fastest, radius, colour) {
    const speed = (fastest * (1 + 2 * Math.random())) / 3;
    this.add("dot", at, Look.around([0, 0], Math.random(), speed), radius, colour, (1 + Math.random()) / 2);
  }

  // Dots leave room for what says more.
  /** @param {Spark["shape"]} shape @param {Point} at @param {Point} velocity @param {number} size @param {string} colour @param {number} life */
  add(shape, at, velocity, size, colour, life, number = 0) {
    const isOrnament = shape === "dot" || shape === "ring";
    if (isOrnament && Look.isCalm()) return;
    const most = shape === "dot" ? 300 : 400;
    if (this.sparks.length < most) this.sparks.push({ shape, at, velocity, size, colour, life, number, age: 0 });
  }
}

/* global Brush, Field, Sparks, VoteArrows, WorldFeed, readFrames */
/* exported Board */
"use strict";

// @include screen/brush.js
// @include screen/world-feed.js
// @include board/frame.js
// @include screen/look.js
// @include screen/snakes.js
// @include screen/food.js
// @include screen/fog.js
// @include screen/dash-meters.js
// @include screen/field.js
// @include screen/vote-layout.js
// @include screen/vote-arrows.js
// @include screen/sparks.js

// The field alone, for a pad. It is fetched only when a player asks for it.
class Board {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.feed = new WorldFeed();
    this.arrows = new VoteArrows();
    this.sparks = new Sparks();
    /** @type {[World, Tally][]} */
    this.waiting = [];
    this.frameTimer = 0;
    /** @type {FieldFrame} With its walls, it fills the stage. */
    this.frame = { x: 8, y: 5, width: 704, height: 396, snakeZoom: 0.55, arrowZoom: 0.55, markZoom: 0.6 };
    const brush = new Brush(canvas, false);
    brush.animate((seconds) => this.paint(brush, seconds));
  }

  forget() {
    this.feed.forget();
    this.waiting = [];
  }

  /** @param {Message} message */
  take(message) {
    if (message.type !== "frames") return this.show(message);
    while (this.waiting.length > 0) this.showNextFrame();
    this.waiting = readFrames(message.bytes);
    this.showNextFrame();
  }

  // In a large room frames come a few at a time, and are shown as far apart as they were made.
  showNextFrame() {
    const periodMs = 100;
    clearTimeout(this.frameTimer);
    for (const part of this.waiting.shift() || []) this.show(part);
    if (this.waiting.length > 0) this.frameTimer = setTimeout(() => this.showNextFrame(), periodMs);
  }

  /** @param {Message} message */
  show(message) {
    const events = this.feed.take(message);
    const world = this.feed.world;
    if (world) this.sparks.take(world, events);
  }

  /** @param {Brush} brush @param {number} seconds since the last frame */
  paint(brush, seconds) {
    const [world, teams] = [this.feed.now(), this.feed.teams];
    brush.begin([720, 406]);
    if (!world) return;
    this.sparks.update(world, teams, seconds);
    this.arrows.update(teams, seconds);
    Field.draw(brush, this.frame, world);
    this.sparks.draw(brush, this.frame);
    this.arrows.draw(brush, this.frame, world);
  }
}

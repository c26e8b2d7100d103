/* global DIRECTIONS, t */
/* exported Gestures, directionName, directionOf */
"use strict";

const CHEER = 16;
// Two fingers never lift at quite the same moment.
const CHORD_MS = 150;
// Farther and faster than a thumb drifts.
const FLICK_PIXELS = 70;
const FLICK_MS = 200;

// Opposite buttons cancel.
/** @param {number} mask */
function directionOf(mask) {
  const net = [3, 12].reduce((sum, axis) => sum | ((mask & axis) === axis ? 0 : mask & axis), 0);
  return DIRECTIONS.find((direction) => direction.mask === net);
}

/** @param {{name: string}} direction */
function directionName({ name }) {
  return t(`pad.direction.${name}`);
}

/** @param {number} x @param {number} y */
function maskTowards(x, y) {
  return DIRECTIONS[(Math.round(Math.atan2(x, -y) / (Math.PI / 4)) + 8) % 8].mask;
}

// Touches and keys in, masks out. The keys are eight equal wedges around Cheer, so a thumb finds them by its angle alone.
class Gestures {
  constructor() {
    /** @type {Map<string, number>} */
    this.held = new Map();
    /** @type {Map<string, {start: Spot, time: number, slid: boolean}>} */
    this.strokes = new Map();
    this.chord = { mask: 0, until: 0 };
  }

  /** @param {number} now */
  mask(now) {
    const lifted = now < this.chord.until ? this.chord.mask : 0;
    return Array.from(this.held.values()).reduce((all, one) => all | one, lifted);
  }

  /** @param {string} id @param {number} mask @param {number} now */
  hold(id, mask, now) {
    if (mask === (this.held.get(id) || 0)) return;
    const before = directionOf(this.mask(now));
    this.held.set(id, mask);
    if (mask === 0) this.held.delete(id);
    this.chord.until = 0;
    const after = directionOf(this.mask(now));
    if (mask === 0 && before && after) this.chord = { mask: before.mask & ~after.mask, until: now + CHORD_MS };
  }

  /** @param {string} id @param {Spot} spot @param {number} now */
  touch(id, spot, now) {
    this.strokes.set(id, { start: spot, time: now, slid: false });
    this.hold(id, spot.onCheer ? CHEER : maskTowards(spot.x, spot.y), now);
  }

  // A thumb that crosses Cheer keeps its direction.
  /** @param {string} id @param {Spot} spot @param {number} now */
  move(id, spot, now) {
    const stroke = this.strokes.get(id);
    if (!stroke || spot.onCheer) return;
    const mask = maskTowards(spot.x, spot.y);
    if (mask !== this.held.get(id)) stroke.slid = true;
    this.hold(id, mask, now);
  }

  // Returns the mask of a flick that stayed on one key, or 0.
  /** @param {string} id @param {Spot} spot @param {number} now */
  lift(id, spot, now) {
    const stroke = this.strokes.get(id);
    this.strokes.delete(id);
    this.hold(id, 0, now);
    if (!stroke || stroke.slid || now - stroke.time > FLICK_MS) return 0;
    const [x, y] = [spot.x - stroke.start.x, spot.y - stroke.start.y];
    return Math.hypot(x, y) >= FLICK_PIXELS && !stroke.start.onCheer ? maskTowards(x, y) : 0;
  }
}

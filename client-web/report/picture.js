/* global LAYOUTS, Brush, Painter, Words */
/* exported FilmPicture */
"use strict";

// Draws a film's frames with the stage's painter.
class FilmPicture {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.brush = new Brush(canvas, false);
    this.painter = new Painter(this.brush);
  }

  // After a jump, so that no spark is left from elsewhere in the round.
  /** @param {World} world */
  cutTo(world) {
    this.painter = new Painter(this.brush);
    this.painter.sparks.take(world, []);
  }

  /** @param {World} world */
  showEventsOf(world) {
    this.painter.sparks.take(world, world.events || []);
  }

  /** @param {FilmFrame} frame @param {number} seconds since the last */
  paint({ world, teams }, seconds) {
    const { canvas } = this;
    /** @type {Scene} */
    const scene = {
      world,
      teams,
      players: teams.length,
      over: false,
      host: false,
      hidden: false,
      readsChat: false,
      muted: false,
      keys: [],
      roomCode: "",
      joinHostname: "",
      invite: null,
      teamInvites: [],
    };
    const isUpright = canvas.clientHeight > canvas.clientWidth;
    // Nobody can join, so the stage ends where its sidebar begins.
    this.brush.begin(isUpright ? [720, 960] : [1656, 1080]);
    this.painter.paint(isUpright ? LAYOUTS.upright : LAYOUTS.wide, scene, seconds);
    this.brush.describe(`Replay: ${Words.description(scene)}`);
  }
}

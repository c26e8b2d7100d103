/* global TOURNAMENT, Look */
/* exported Film */
"use strict";

// The frames of one round, as bots/report/film.cpp packs them. They stay text until they are shown.
class Film {
  /** @param {ArenaClip} clip @param {string[]} lines */
  constructor({ film, about }, lines) {
    this.firstTick = film.first_tick;
    this.lastTick = film.last_tick;
    this.lines = lines;
    this.ticksPerFrame = TOURNAMENT.reel.cut.ticks_per_frame;
    this.names = about.sides
      .map(({ bot }) => TOURNAMENT.bots[bot])
      .filter(({ plays }) => plays)
      .map(({ name }) => name);
  }

  /** @param {ArenaClip} clip */
  static async unpack(clip) {
    const bytes = Uint8Array.from(atob(clip.film.frames), (letter) => letter.charCodeAt(0));
    const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const text = await new Response(unpacked).text();
    return new Film(clip, text.trim().split("\n"));
  }

  // Of the last frame up to that tick.
  /** @param {number} tick */
  indexAt(tick) {
    return tick >= this.lastTick ? this.lines.length - 1 : Math.floor((tick - this.firstTick) / this.ticksPerFrame);
  }

  /** @param {number} index @returns {FilmFrame} */
  frame(index) {
    /** @type {[Tally, World]} */
    const [tally, world] = JSON.parse(this.lines[index]);
    for (const { links } of world.snakes) {
      for (let link = 1; link < links.length; link++)
        links[link] = [links[link - 1][0] + links[link][0], links[link - 1][1] + links[link][1]];
    }
    world.names = this.names;
    // Results without a time of their own would wait for a host.
    if (world.phase === "results") world.seconds_left = 0;
    return { teams: tally.teams, world };
  }

  // With the snakes on their way to the next frame.
  /** @param {number} tick @returns {FilmFrame} */
  frameAt(tick) {
    const index = this.indexAt(tick);
    const frame = this.frame(index);
    const { world } = frame;
    if (world.cells || tick >= this.lastTick) return frame;
    const next = this.frame(index + 1).world;
    const share = (tick - world.tick) / (next.tick - world.tick);
    world.snakes.forEach((snake, place) => {
      snake.links = Look.linksToward(snake.links, next.snakes[place].links, share);
    });
    return frame;
  }
}

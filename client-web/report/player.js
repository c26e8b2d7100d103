/* global FilmPicture, byId, clockText, setText */
/* exported FilmPlayer */
"use strict";

const FILM_TICKS_PER_SECOND = 60;

// Plays a film, and has the controls for that. The keys are those of a replay in the window.
class FilmPlayer {
  constructor() {
    /** @type {Film | null} */
    this.film = null;
    this.tick = 0;
    this.isPlaying = false;
    // Since anything changed.
    this.stillSeconds = 0;
    this.slider = /** @type {HTMLInputElement} */ (byId("seek"));
    this.speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.picture = new FilmPicture(/** @type {HTMLCanvasElement} */ (byId("picture")));

    const { canvas, brush } = this.picture;
    byId("play").addEventListener("click", () => this.toggle());
    canvas.addEventListener("click", () => this.toggle());
    canvas.addEventListener("keydown", (event) => this.takeKey(event));
    this.slider.addEventListener("input", () => this.seek(Number(this.slider.value) * FILM_TICKS_PER_SECOND));
    addEventListener("resize", () => this.showState());
    brush.animate((seconds) => this.animate(seconds));
  }

  /** @param {Film} film @param {boolean} isPlaying */
  load(film, isPlaying) {
    this.film = film;
    this.isPlaying = isPlaying;
    this.slider.min = String(film.firstTick / FILM_TICKS_PER_SECOND);
    this.slider.max = String(Math.ceil(film.lastTick / FILM_TICKS_PER_SECOND));
    this.seek(film.firstTick);
  }

  toggle() {
    if (!this.film) return;
    if (this.tick === this.film.lastTick) this.seek(this.film.firstTick);
    this.isPlaying = !this.isPlaying;
    this.showState();
  }

  /** @param {number} tick */
  seek(tick) {
    const { film } = this;
    if (!film) return;
    this.moveTo(film, tick);
    this.picture.cutTo(film.frameAt(this.tick).world);
  }

  /** @param {Film} film @param {number} tick */
  moveTo(film, tick) {
    this.tick = Math.min(Math.max(tick, film.firstTick), film.lastTick);
    if (this.tick === film.lastTick) this.isPlaying = false;
    this.showState();
  }

  /** @param {number} steps */
  changeSpeed(steps) {
    const { speed } = this;
    speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + steps, 0), speed.length - 1);
  }

  /** @param {KeyboardEvent} event */
  takeKey(event) {
    const leap = 5 * FILM_TICKS_PER_SECOND;
    /** @type {Record<string, () => void>} */
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.seek(this.tick - leap),
      ArrowRight: () => this.seek(this.tick + leap),
      ArrowUp: () => this.changeSpeed(1),
      ArrowDown: () => this.changeSpeed(-1),
    };
    if (!actions[event.key] || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    actions[event.key]();
  }

  /** @param {number} seconds since the last frame */
  animate(seconds) {
    // A tab that was hidden goes on where it was.
    const step = Math.min(seconds, 0.25);
    const longestSparkSeconds = 2;
    const { film } = this;
    if (!film || this.stillSeconds > longestSparkSeconds) return;
    if (this.isPlaying) this.advance(film, step);
    this.picture.paint(film.frameAt(this.tick), step);
    this.stillSeconds += step;
  }

  /** @param {Film} film @param {number} seconds */
  advance(film, seconds) {
    const shown = film.indexAt(this.tick);
    this.moveTo(film, this.tick + seconds * Number(this.speed.value) * FILM_TICKS_PER_SECOND);
    for (let index = shown + 1; index <= film.indexAt(this.tick); index++)
      this.picture.showEventsOf(film.frame(index).world);
  }

  showState() {
    const { film, slider } = this;
    if (!film) return;
    this.stillSeconds = 0;
    const length = Number(slider.max);
    const second = this.tick === film.lastTick ? length : Math.floor(this.tick / FILM_TICKS_PER_SECOND);
    slider.value = String(second);
    slider.setAttribute("aria-valuetext", clockText(second));
    setText("time", `${clockText(second)} / ${clockText(length)}`);
    setText("play", this.isPlaying ? "Pause" : "Play");
  }
}

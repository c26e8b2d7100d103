/* global SERVER_ROOT, recall, remember */
/* exported Sounds */
"use strict";

// The same sounds as in `display/window/sounds.cpp`.
const SAMPLE_RATE = 22050;
const LOUDNESS = 9000 / 32768;
const ATTACK_SAMPLES = 60;
// The hall can hear which team has eaten. They are notes of one pentatonic scale, so any two sound well together.
const TEAM_PITCHES = [1, 0.75, 1.25, 0.625, 1.5, 0.5, 1.125, 0.833];
/** @type {Record<string, {hertz: number[], noteSeconds: number}>} */
const TUNES = {
  ate: { hertz: [659, 988], noteSeconds: 0.07 },
  bit: { hertz: [196, 147, 110], noteSeconds: 0.07 },
  counted: { hertz: [440], noteSeconds: 0.09 },
  began: { hertz: [880], noteSeconds: 0.3 },
  ended: { hertz: [523, 659, 784, 1047], noteSeconds: 0.13 },
  gold: { hertz: [1319, 1568, 1976, 2637], noteSeconds: 0.06 },
  cut: { hertz: [1760, 587, 294, 147], noteSeconds: 0.05 },
  dashed: { hertz: [262, 330, 392, 523, 659, 784], noteSeconds: 0.035 },
  crashed: { hertz: [131, 98], noteSeconds: 0.12 },
  star: { hertz: [784, 1047, 1319, 1568, 2093], noteSeconds: 0.1 },
};

/** @param {AudioContext} context @param {{hertz: number[], noteSeconds: number}} tune */
function recordingOf(context, { hertz, noteSeconds }) {
  const noteSamples = Math.floor(noteSeconds * SAMPLE_RATE);
  const buffer = context.createBuffer(1, noteSamples * hertz.length, SAMPLE_RATE);
  const samples = buffer.getChannelData(0);
  hertz.forEach((pitch, note) => {
    for (let index = 0; index < noteSamples; index++) {
      const phase = (2 * Math.PI * pitch * index) / SAMPLE_RATE;
      // A note that starts or stops at full volume clicks.
      const volume = Math.min(index / ATTACK_SAMPLES, 1) * (1 - index / noteSamples);
      samples[note * noteSamples + index] = LOUDNESS * volume * (Math.sin(phase) + 0.3 * Math.sin(3 * phase));
    }
  });
  return buffer;
}

class Sounds {
  constructor() {
    /** @type {AudioContext | null} */
    this.context = null;
    /** @type {Map<string, AudioBufferSourceNode>} */
    this.voices = new Map();
    this.muted = recall("localStorage", "muted", SERVER_ROOT.pathname) !== "";
    this.lastHeard = "";
  }

  get running() {
    return this.context !== null && this.context.state === "running";
  }

  // Works during a click or a key press, and in some browsers without one.
  unlock() {
    const Context = window.AudioContext || /** @type {any} */ (window).webkitAudioContext;
    if (!Context || this.running) return;
    this.context = this.context || new Context();
    this.context.resume().catch(console.warn);
  }

  toggleMute() {
    this.muted = !this.muted;
    remember("localStorage", "muted", this.muted ? "1" : "", SERVER_ROOT.pathname);
  }

  /** @param {World} world */
  hear({ events, tick, phase, seconds_left: secondsLeft }) {
    if (!events) return;
    // Polling may fetch one world twice.
    const moment = [tick, phase, secondsLeft].join();
    if (moment !== this.lastHeard) events.forEach((event) => this.play(event));
    this.lastHeard = moment;
  }

  // A context that is not running would save its sounds up, and play them all at the first click.
  /** @param {GameEvent} event */
  play({ kind, team = 0 }) {
    if (!this.context || !this.running || this.muted || !TUNES[kind]) return;
    const last = this.voices.get(kind);
    if (last) last.disconnect();
    const voice = this.context.createBufferSource();
    voice.buffer = last ? last.buffer : recordingOf(this.context, TUNES[kind]);
    voice.playbackRate.value = TEAM_PITCHES[team] || 1;
    voice.connect(this.context.destination);
    voice.start();
    this.voices.set(kind, voice);
  }
}

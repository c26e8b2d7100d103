/* global byId, setText, t */
/* exported showMeter */
"use strict";

// Two beats, to tell it from the one for food.
const READY_BUZZ_MS = [60, 60, 60];

/** @param {Dash | undefined} dash */
function meterFor(dash) {
  if (!dash) return { state: "", words: t("pad.cheer"), fill: 0 };
  if (dash.on) return { state: "dashing", words: t("pad.meter.dashing"), fill: 1 };
  if (dash.charge < 1) return { state: "charging", words: t("pad.meter.charging"), fill: dash.charge };
  return { state: "ready", words: t("pad.meter.ready", { percent: Math.floor(100 * dash.cheer) }), fill: dash.cheer };
}

// Where snakes dash, the cheer button is the team's meter.
/** @param {Status | null} status @param {number} team */
function showMeter(status, team) {
  const button = byId("cheer");
  const dash = status && status.dashes ? status.dashes[team] : undefined;
  const takesCheers = status !== null && (status.phase === "playing" || status.phase === "lobby");
  const { state, words, fill } = meterFor(takesCheers ? dash : undefined);
  const hasBecomeReady = state === "ready" && button.dataset.state !== state;
  if (hasBecomeReady && navigator.vibrate) navigator.vibrate(READY_BUZZ_MS);
  button.classList.toggle("meter", dash !== undefined);
  button.dataset.state = state;
  button.style.setProperty("--fill", `${100 * fill}%`);
  setText(button, words);
}

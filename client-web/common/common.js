/* exported TEAMS, DIRECTIONS, SILENCE_MS, byId, setText, clockText, plural, socketUrl, retryDelay, causeOf, abandon */
"use strict";

const TEAMS = [
  { name: "Sun", emblem: "●", colour: "#ffd640" },
  { name: "Ice", emblem: "◆", colour: "#2ea0ff" },
];
// Clockwise, with the mask of the buttons and an arrow.
const DIRECTIONS = [
  { name: "up", mask: 1, arrow: "↑" },
  { name: "up_right", mask: 9, arrow: "↗" },
  { name: "right", mask: 8, arrow: "→" },
  { name: "down_right", mask: 10, arrow: "↘" },
  { name: "down", mask: 2, arrow: "↓" },
  { name: "down_left", mask: 6, arrow: "↙" },
  { name: "left", mask: 4, arrow: "←" },
  { name: "up_left", mask: 5, arrow: "↖" },
];
const SILENCE_MS = 25000;

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

// A screen reader would announce the same words again.
/** @param {string} id @param {string} text */
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/** @param {number} seconds */
function clockText(seconds) {
  const whole = Math.max(Math.ceil(seconds), 0);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {number} count @param {string} noun */
function plural(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} path */
function socketUrl(path) {
  return new URL(path, location.href).href.replace(/^http/, "ws");
}

// With jitter, so that a hall does not come back in step.
/** @param {number} failures @param {boolean} refused */
function retryDelay(failures, refused) {
  return (refused ? 5000 : Math.min(200 * 2 ** failures, 2000)) * (0.4 + 0.6 * Math.random());
}

// The error code of a refusal, or an empty string for any other end.
/** @param {CloseEvent} event */
function causeOf(event) {
  if (event.code === 4403) return event.reason.startsWith("removed") ? "removed" : "locked";
  /** @type {Record<number, string>} */
  const causes = { 4001: "replaced", 4401: "bad_key", 4404: "no_room", 4429: "full" };
  return causes[event.code] || "";
}

/** @param {WebSocket | null} socket */
function abandon(socket) {
  if (!socket) return;
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
}

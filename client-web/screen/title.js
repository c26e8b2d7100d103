/* global TEAMS, Language, Look */
/* exported drawTitle */
"use strict";

// Centred, with the emblem of the team that it names where the reading starts.
/** @param {Brush} brush @param {string} text @param {number | undefined} team @param {TextPlace} place @param {string} colour */
function drawTitle(brush, text, team, { x, y, size, room = Infinity }, colour) {
  if (!text || typeof team !== "number") {
    brush.text(text, { x, y, size, room }, colour);
    return;
  }
  const onward = Language.isRightToLeft ? -1 : 1;
  const width = brush.text(text, { x: x + (onward * size) / 2, y, size, room: room - size }, colour);
  Look.drawEmblem(brush, team, [x - onward * (width / 2 + size * 0.1), y], size * 0.28, TEAMS[team].colour);
}

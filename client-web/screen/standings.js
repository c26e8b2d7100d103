/* global COLOURS, LEGIBLE_SIZE, TEAMS, Look, faded, numberText, teamWord */
/* exported Standings */
"use strict";

// The teams' points in a match: as a row, as bars and as a podium.
const Standings = (() => {
  const PODIUM_STEPS = 3;

  // Best first. The places come from the points, since an outside display need send nothing else.
  /** @param {MatchState} match @returns {Standing[]} */
  const of = ({ points: all, gained = [] }) =>
    all
      .map((points, team) => ({
        team,
        points,
        gained: gained[team] || 0,
        place: 1 + all.filter((other) => other > points).length,
      }))
      .sort((a, b) => a.place - b.place || a.team - b.team);

  // On an upright phone, the points of many teams stand below their names.
  /** @param {number} count @param {number} zoom */
  const isRowCramped = (count, zoom) => zoom < 1 && count > 4;

  // Each team's emblem above its name and points, side by side.
  /** @param {Brush} brush @param {Standing[]} standings @param {Point} middle @param {number} width @param {number} zoom */
  const drawRow = (brush, standings, [middle, y], width, zoom) => {
    const count = standings.length;
    const pitch = Math.min(260, width / count);
    const isCramped = isRowCramped(count, zoom);
    const size = isCramped ? LEGIBLE_SIZE : (count > 4 ? 36 : 48) * zoom;
    const room = pitch - (isCramped ? 4 : 16 * zoom);
    standings.forEach(({ team, points }, index) => {
      const [name, colour] = [teamWord(team), TEAMS[team].colour];
      const x = middle + pitch * (index - (count - 1) / 2);
      Look.drawEmblem(brush, team, [x, y], 26 * zoom, colour);
      const lines = isCramped ? [name, numberText(points)] : [`${name} ${numberText(points)}`];
      lines.forEach((line, row) => brush.text(line, { x, y: y + 72 * zoom + row * size * 1.3, size, room }, colour));
    });
  };

  // The brighter end of a bar is what the last round gave.
  /** @param {Brush} brush @param {Standing[]} standings @param {Area} area @param {number} zoom */
  const drawBars = (brush, standings, area, zoom) => {
    const count = standings.length;
    const pitch = Math.min(170, area.height / count);
    const size = (count > 5 ? 64 : 72) * zoom;
    const barLeft = area.x + size * 5.1;
    const unit = (area.width - size * 8.5) / Math.max(1, ...standings.map(({ points }) => points));
    standings.forEach(({ team, points, gained }, index) => {
      const [name, colour] = [teamWord(team), TEAMS[team].colour];
      const y = area.y + area.height / 2 + pitch * (index - (count - 1) / 2);
      Look.drawEmblem(brush, team, [area.x + size * 0.45, y], size * 0.32, colour);
      brush.text(name, { x: area.x + size * 1.15, y, size, align: "left", room: size * 3.8 }, colour);

      const barRight = barLeft + points * unit;
      /** @param {number} width */
      const barEnd = (width) => ({ x: barRight - width, y: y - size * 0.4, width, height: size * 0.8 });
      if (points > 0) brush.box(barEnd(points * unit), faded(colour, 0.55));
      if (gained > 0) brush.box(barEnd(gained * unit), colour);
      let x = barRight + 20;
      x += brush.text(numberText(points), { x, y, size, align: "left", room: size * 1.9 }, COLOURS.text) + 16;
      const gain = gained > 0 ? `+${numberText(gained)}` : "";
      brush.text(gain, { x, y, size: Math.max(size * 0.6, LEGIBLE_SIZE), align: "left", room: size * 1.3 }, colour);
    });
  };

  // The first place stands in the middle. Whoever is not among the first three stands below.
  /** @param {Brush} brush @param {Standing[]} standings @param {Area} area @param {number} zoom */
  const drawPodium = (brush, standings, area, zoom) => {
    const below = standings.filter(({ place }) => place > PODIUM_STEPS);
    /** @type {Standing[]} */
    const onSteps = [];
    for (const standing of standings.filter(({ place }) => place <= PODIUM_STEPS)) {
      if (onSteps.length % 2 === 1) onSteps.unshift(standing);
      else onSteps.push(standing);
    }
    const count = onSteps.length;
    const pitch = Math.min(380, area.width / count);
    const middle = area.x + area.width / 2;
    const rowHeight = (isRowCramped(below.length, zoom) ? 220 : 170) * zoom;
    const floor = area.y + area.height - (below.length > 0 ? rowHeight : 0);
    const tallest = floor - area.y - 190 * zoom;
    const nameSize = Math.max((count > 5 ? 36 : 64) * zoom, LEGIBLE_SIZE);
    onSteps.forEach(({ team, points, place }, index) => {
      const [name, colour] = [teamWord(team), TEAMS[team].colour];
      const x = middle + pitch * (index - (count - 1) / 2);
      const height = tallest * (1 - 0.27 * (place - 1));
      const top = floor - height;
      brush.box({ x: x - pitch / 2 + 8, y: top, width: pitch - 16, height }, colour);
      Look.drawEmblem(brush, team, [x, top - 150 * zoom], Math.min(40 * zoom, pitch / 4), colour);
      brush.text(name, { x, y: top - 50 * zoom, size: nameSize, room: pitch - 16 }, colour);
      const onStep = { x, y: top + 78 * zoom, size: 112 * zoom, room: pitch - 40 };
      brush.withoutOutlines(() => brush.text(numberText(points), onStep, COLOURS.night));
    });
    drawRow(brush, below, [middle, floor + 74 * zoom], area.width, zoom);
  };

  return { of, drawRow, drawBars, drawPodium };
})();

/* global COLOURS, Words, t */
/* exported ChatHelp */
"use strict";

// Tells a stream's viewers what to type, as display/window/chat.cpp does.
const ChatHelp = (() => {
  // In place of the lobby's hidden QR code.
  /** @param {Brush} brush @param {Square} square */
  const drawPanel = (brush, { x, y, side }) => {
    const unit = side / 10;
    /** @type {(text: string, row: number, size: number, colour: string) => number} */
    const line = (text, row, size, colour) =>
      brush.text(text, { x: x + side / 2, y: y + row * unit, size: size * unit, room: 9 * unit }, colour);
    line(t("screen.chat.title"), 1.5, 0.8, COLOURS.text);
    line("up", 3.6, 1.5, COLOURS.lime);
    line("left  ·  right", 5.3, 1.5, COLOURS.lime);
    line("down", 7, 1.5, COLOURS.lime);
    line(t("screen.chat.letters"), 8.8, 0.7, COLOURS.quiet);
  };

  // On a title card, and at the foot of the field until the results.
  /** @param {Brush} brush @param {Layout["chat"]} layout @param {Scene} scene */
  const drawLines = (brush, layout, scene) => {
    const { match, phase } = scene.world;
    const card = match && match.card;
    if (card !== "title" && (card || phase === "lobby" || phase === "results")) return;
    const places = card ? layout.card : layout.field;
    brush.text(Words.chatSteering(scene), places.steering, COLOURS.text);
    // A countdown and a pause have words of their own there.
    if (card || phase === "playing") brush.text(Words.chatTeams(scene), places.teams, COLOURS.text);
  };

  return { drawPanel, drawLines };
})();

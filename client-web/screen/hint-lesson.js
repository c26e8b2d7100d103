/* global COLOURS, Look, Words, t */
/* exported HintLesson */
"use strict";

// The players' hints as a fan of thin arrows, their mean as a bold one, and the food straight up, as
// display/window/hint_lesson.cpp draws them.
const HintLesson = (() => {
  const MOST_HINTS = 100;
  const DOTS = 17;

  /** @param {Brush} brush @param {Layout["lesson"]["fan"]} fan @param {Hints} hints */
  const drawFan = (brush, { centre, radius, hintWidth, meanWidth, labelSize }, { errors = [], mean = 0 }) => {
    /** @type {(degrees: number, length: number, width: number, tint: string) => void} */
    const drawHint = (degrees, length, width, tint) =>
      brush.arrow({ from: centre, to: Look.around(centre, degrees / 360, length), width }, tint);
    // They lie on the veil, and a dark edge would hide each one's neighbours.
    brush.withoutOutlines(() => {
      // Of four lengths, so that neighbours' tips stay apart.
      errors
        .slice(0, MOST_HINTS)
        .forEach((error, index) => drawHint(error, radius * (0.94 - 0.09 * (index % 4)), hintWidth, COLOURS.stone));
      for (let dot = 1; dot <= DOTS; dot++)
        brush.disc(Look.around(centre, 0, (radius * 1.08 * dot) / DOTS), hintWidth, COLOURS.text);
      drawHint(mean, radius, meanWidth, COLOURS.lime);
      brush.disc(centre, meanWidth, COLOURS.lime);
    });

    const [x, y] = Look.around(centre, 0, radius * 1.25);
    brush.figure(Look.COMMON_FOOD, [x, y], radius * 0.14, COLOURS.text);
    brush.text(t("screen.food"), { x: x + radius * 0.2, y, size: labelSize, align: "left" }, COLOURS.text);
  };

  /** @param {Brush} brush @param {Layout["lesson"]} places @param {Hints} hints */
  const draw = (brush, places, hints) => {
    drawFan(brush, places.fan, hints);
    brush.text(Words.oneHint(hints), places.oneHint, COLOURS.quiet);
    brush.text(Words.meanHint(hints), places.meanHint, COLOURS.lime);
  };

  return { draw };
})();

/* global COLOURS, Look, faded, t */
/* exported FogBanks */
"use strict";

// Banks of fog that drift over the field, and where to look instead, as display/window/fog.cpp draws them. They depend
// on the tick alone, so they can give nothing away.
const FogBanks = (() => {
  const BANKS = 13;
  // Its multiples never fall into step.
  const GOLDEN_SHARE = 0.618;
  const TURNS_PER_TICK = 1 / (50 * 60);

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world */
  const draw = (brush, frame, world) => {
    brush.box(frame, faded(COLOURS.quiet, 0.14));
    const tick = Look.isCalm() ? 0 : world.tick;
    for (let bank = 0; bank < BANKS; bank++) {
      const own = (bank * GOLDEN_SHARE) % 1;
      const [width, height] = [frame.width * (0.3 + 0.3 * own), frame.height * 0.14];
      const turns = tick * TURNS_PER_TICK * (1 + own) + bank * 0.37;
      const across = (1 + Math.sin(2 * Math.PI * turns)) / 2;
      const x = frame.x + (frame.width - width) * across;
      const y = frame.y + ((frame.height - height) * bank) / (BANKS - 1);
      brush.roundedBox({ x, y, width, height }, height * 0.48, faded(COLOURS.quiet, 0.1));
    }
    // A replay shows the food, and has no phones.
    if (world.phase !== "playing" || world.food.length > 0) return;
    const zoom = frame.width / Look.OPEN_WIDTH;
    const place = { x: frame.x + frame.width / 2, y: frame.y + 80 * zoom, size: 84 * zoom, room: frame.width * 0.96 };
    brush.text(t("field.fog"), place, COLOURS.text);
  };

  return { draw };
})();

/* global COLOURS, Words, faded, withCommas */
/* exported Lobby */
"use strict";

// All that the lobby shows round its practice field, and the advice over it.
const Lobby = (() => {
  /** @param {Brush} brush @param {Layout["lobby"]} places @param {Scene} scene */
  const drawInvite = (brush, places, scene) => {
    if (scene.invite) {
      brush.qrCode(scene.invite.modules, places.qr);
      brush.text(scene.invite.address, places.address, COLOURS.text);
      return;
    }
    const { x, y, side } = places.qr;
    brush.roundedBox({ x, y, width: side, height: side }, 24, COLOURS.field);
    if (!scene.hidden) return;
    brush.text("The code is hidden", places.hidden, COLOURS.quiet);
    brush.text(Words.howToShow(scene), places.howToShow, COLOURS.quiet);
  };

  /** @param {Brush} brush @param {TextPlace} place @param {KeyMeaning[]} keys */
  const drawKeys = (brush, { x, y, size, room = Infinity }, keys) => {
    // In multiples of the size.
    const [space, gap] = [0.4, 1.47];
    const length = keys.reduce((sum, { key, meaning }) => sum + brush.textWidth(key + meaning, 1) + space + gap, -gap);
    if (length * size > room) size = Math.floor(room / length);
    let left = x - (length * size) / 2;
    for (const { key, meaning } of keys) {
      left += brush.text(key, { x: left, y, size, align: "left" }, COLOURS.text) + space * size;
      left += brush.text(meaning, { x: left, y, size, align: "left" }, COLOURS.quiet) + gap * size;
    }
  };

  /** @param {Brush} brush @param {Layout["lobby"]} places @param {string[]} lines */
  const drawAdvice = (brush, { field, advice }, [heading, ...tips]) => {
    if (!heading) return;
    brush.box(field, faded(COLOURS.night, 0.85));
    brush.text(heading, advice.first, COLOURS.notice);
    tips.forEach((tip, index) => {
      const y = advice.first.y + (index + 1) * advice.step;
      brush.text(tip, Object.assign({}, advice.first, { y, size: advice.size }), COLOURS.text);
    });
  };

  /** @param {Brush} brush @param {Layout["lobby"]} places @param {Scene} scene */
  const draw = (brush, places, scene) => {
    const { world } = scene;
    drawInvite(brush, places, scene);

    const crowdWidth = brush.text("Crowd", places.title, COLOURS.text);
    brush.text("snake", Object.assign({}, places.title, { x: places.title.x + crowdWidth }), COLOURS.lime);
    const standsOut = world.locked || (scene.roomCode && !scene.hidden);
    brush.text(Words.invitation(scene), places.invitation, standsOut ? COLOURS.text : COLOURS.quiet);

    const players = `${withCommas(scene.players)} ${Words.playersNoun(scene)}`;
    const room = places.field.width - brush.text(players, places.players, COLOURS.text) - 20;
    brush.text(Words.state(scene), Object.assign({}, places.state, { room }), COLOURS.notice);
    const rest = places.field.width - brush.text(Words.outlook(world), places.outlook, COLOURS.quiet) - 20;
    brush.text(Words.settings(world), Object.assign({}, places.settings, { room: rest }), COLOURS.lime);
    brush.text(Words.waitingLine(scene), places.waiting, COLOURS.notice);
    drawKeys(brush, places.keys, scene.keys);
    drawAdvice(brush, places, Words.advice(scene));
  };

  return { draw, drawKeys };
})();

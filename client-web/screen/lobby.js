/* global COLOURS, ChatHelp, Language, Words, faded, t */
/* exported Lobby */
"use strict";

// All that the lobby shows round its practice field, and the advice over it.
const Lobby = (() => {
  // The lines of a column stand at the edge where the reading starts.
  /** @param {TextPlace} place at the left edge @returns {TextPlace} */
  const fromStart = (place, width = place.room || 0) =>
    Language.isRightToLeft ? Object.assign({}, place, { x: place.x + width, align: "right" }) : place;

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
    if (scene.readsChat) return ChatHelp.drawPanel(brush, places.qr);
    brush.text(t("screen.code_hidden"), places.hidden, COLOURS.quiet);
    brush.text(Words.howToShow(scene), places.howToShow, COLOURS.quiet);
  };

  // Where they would get too small, those before the last make way. On a stage, the last one lists them all.
  /** @param {Brush} brush @param {Layout["lobby"]} places @param {KeyMeaning[]} allKeys */
  const drawKeys = (brush, { keys: { x, y, size, room = Infinity }, leastKeySize }, allKeys) => {
    // In multiples of the size.
    const [space, gap] = [0.4, 1.47];
    const keys = allKeys.slice();
    const lengthOfRow = () =>
      keys.reduce((sum, { key, meaning }) => sum + brush.textWidth(key + meaning, 1) + space + gap, -gap);
    while (keys.length > 1 && lengthOfRow() * leastKeySize > room) keys.splice(-2, 1);
    const length = lengthOfRow();
    if (length * size > room) size = Math.floor(room / length);
    const [align, onward] = Language.isRightToLeft
      ? /** @type {const} */ (["right", -1])
      : /** @type {const} */ (["left", 1]);
    let start = x - (onward * length * size) / 2;
    for (const { key, meaning } of keys) {
      start += onward * (brush.text(key, { x: start, y, size, align }, COLOURS.text) + space * size);
      start += onward * (brush.text(meaning, { x: start, y, size, align }, COLOURS.quiet) + gap * size);
    }
  };

  /** @param {Brush} brush @param {Layout["lobby"]} places @param {string[]} lines */
  const drawAdvice = (brush, { field, advice }, [heading, ...tips]) => {
    if (!heading) return;
    brush.box(field, faded(COLOURS.night, 0.85));
    const first = fromStart(advice.first);
    brush.text(heading, first, COLOURS.notice);
    tips.forEach((tip, index) => {
      const y = advice.first.y + (index + 1) * advice.step;
      brush.text(tip, Object.assign({}, first, { y, size: advice.size }), COLOURS.text);
    });
  };

  /** @param {Brush} brush @param {Layout["lobby"]} places @param {Scene} scene */
  const draw = (brush, places, scene) => {
    const { world } = scene;
    drawInvite(brush, places, scene);

    const crowdWidth = brush.text("Crowd", places.title, COLOURS.text);
    brush.text("snake", Object.assign({}, places.title, { x: places.title.x + crowdWidth }), COLOURS.lime);
    const standsOut = world.locked || world.chat || scene.readsChat || (scene.roomCode && !scene.hidden);
    brush.text(Words.invitation(scene), fromStart(places.invitation), standsOut ? COLOURS.text : COLOURS.quiet);

    const players = t("setup.players", { count: scene.players });
    const { field } = places;
    const room = field.width - brush.text(players, fromStart(places.players, field.width), COLOURS.text) - 20;
    const end = Language.isRightToLeft ? { x: field.x, align: "left" } : {};
    brush.text(Words.state(scene), Object.assign({}, places.state, end, { room }), COLOURS.notice);
    brush.text(Words.settings(world), fromStart(places.settings), COLOURS.lime);
    brush.text(Words.outlook(world), fromStart(places.outlook), COLOURS.quiet);
    brush.text(Words.waitingLine(scene) || Words.chatTeams(scene), places.waiting, COLOURS.notice);
    drawKeys(brush, places, scene.keys);
    drawAdvice(brush, places, Words.advice(scene));
  };

  return { draw, drawKeys };
})();

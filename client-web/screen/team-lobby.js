/* global TEAMS, COLOURS, Lobby, Look, Words, numberText, t, teamWord */
/* exported TeamLobby */
"use strict";

// The lobby with a QR code for each team.
const TeamLobby = (() => {
  /** @param {Brush} brush @param {Scene} scene @param {number} team @param {Area} label @param {number} zoom */
  const drawLabel = (brush, scene, team, label, zoom) => {
    const { x, width } = label;
    const [y, size] = [label.y + label.height / 2, 48 * zoom];
    const players = numberText(scene.teams[team] ? scene.teams[team].players : 0);
    brush.box(label, TEAMS[team].colour);
    Look.drawEmblem(brush, team, [x + 40 * zoom, y], 18 * zoom, COLOURS.night);
    const count = { x: x + width - 16 * zoom, y, size, align: /** @type {const} */ ("right"), room: width * 0.25 };
    const room = width - 104 * zoom - brush.text(players, count, COLOURS.night);
    brush.text(teamWord(team), { x: x + 76 * zoom, y, size, align: "left", room }, COLOURS.night);
  };

  /** @param {Brush} brush @param {Layout["teamLobby"]} places @param {Scene} scene */
  const drawCodes = (brush, { codes, mostColumns, zoom }, scene) => {
    const labelHeight = 76 * zoom;
    const rows = Math.ceil(scene.teamInvites.length / mostColumns);
    const columns = Math.ceil(scene.teamInvites.length / rows);
    const [cellWidth, cellHeight] = [codes.width / columns, codes.height / rows];
    // The gap keeps a neighbour's code out of a phone's picture.
    const side = Math.min(cellWidth * 0.86, cellHeight - labelHeight - 12);
    scene.teamInvites.forEach(({ modules }, team) => {
      const x = codes.x + cellWidth * (team % columns) + (cellWidth - side) / 2;
      const y = codes.y + cellHeight * Math.floor(team / columns) + (cellHeight - side - labelHeight) / 2;
      brush.withoutOutlines(() => drawLabel(brush, scene, team, { x, y, width: side, height: labelHeight }, zoom));
      brush.qrCode(modules, { x, y: y + labelHeight, side });
    });
  };

  /** @param {Brush} brush @param {Layout} layout @param {Scene} scene */
  const draw = (brush, { teamLobby: places, lobby }, scene) => {
    const { world } = scene;
    brush.text(Words.teamInvitation(scene), places.invitation, COLOURS.text);
    brush.text(Words.settings(world), places.settings, COLOURS.lime);
    brush.text(Words.outlook(world), places.outlook, COLOURS.quiet);
    drawCodes(brush, places, scene);
    if (world.waiting) brush.text(Words.waitingLine(scene), places.footer, COLOURS.notice);
    else if (scene.invite)
      brush.text(t("screen.invite.any_team", { address: scene.invite.address }), places.footer, COLOURS.quiet);
    Lobby.drawKeys(brush, lobby, scene.keys);
  };

  return { draw };
})();

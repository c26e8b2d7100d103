/* global TEAMS, Board, clockText, plural, teamName */
/* exported painterFor */
"use strict";

/** @param {Projector} screen */
function painterFor(screen) {
  const [QUIET, ALARM, LIME] = ["#a5b2ca", "#ff5c6e", "#8cf55a"];
  const { board, transparent } = screen;
  const write = Board.write;

  /** @param {World} world */
  const invitationOf = (world) => {
    if (world.locked) return "The room is locked.";
    if (world.join_hidden) return "The host has hidden the code.";
    if (screen.hiddenHere) return "The code is hidden. C shows it.";
    return screen.invite ? "Scan to play. Every phone is a vote." : "Every phone is a vote.";
  };

  /** @param {CanvasRenderingContext2D} pen @param {World} world @param {number} x @param {number} y @param {number} side @param {number} textSize */
  const drawInvite = (pen, world, x, y, side, textSize) => {
    if (!screen.invite || screen.hiddenHere || world.join_hidden) return;
    pen.imageSmoothingEnabled = false;
    pen.drawImage(screen.invite.picture, x, y, side, side);
    write(pen, screen.invite.address, x + side / 2, y + side + textSize, textSize, undefined, "center", side);
  };

  /** @param {CanvasRenderingContext2D} pen @param {number} x @param {number} y @param {number} scale */
  const drawBoard = (pen, x, y, scale) => {
    pen.save();
    pen.transform(scale, 0, 0, scale, x, y);
    board.draw(pen, transparent ? "transparent" : "#111827", 1 / scale);
    pen.restore();
  };

  const players = () => board.teams.reduce((sum, team) => sum + team.players, 0);

  /** @param {World} world */
  const headlineOf = (world) => {
    if (world.phase === "countdown") return String(Math.ceil(world.seconds_left || 0));
    if (world.phase === "paused") return "Paused";
    return world.phase === "results" && world.outcome ? world.outcome.text : "";
  };

  /** @param {CanvasRenderingContext2D} pen @param {World} world */
  const drawLobby = (pen, world) => {
    drawBoard(pen, 950, 432, 0.56);
    drawInvite(pen, world, 66, 76, 820, 64);
    write(pen, "Crowdsnake", 946, 124, 128, LIME, "left");
    write(pen, invitationOf(world), 950, 228, 48, QUIET, "left", 896);
    write(pen, plural(players(), "player"), 950, 340, 84, undefined, "left", 620);
    write(pen, `${world.mode} · ${world.pace || "normal"}`, 1846, 396, 36, LIME, "right");
  };

  /** @param {World} world @param {Snake} snake */
  const labelOf = (world, snake) => (world.snakes.length > 1 ? teamName(snake.team) : "Score");

  // One or two scores each have a corner above the field.
  /** @param {CanvasRenderingContext2D} pen @param {World} world @param {Snake} snake */
  const drawCornerScore = (pen, world, snake) => {
    const [text, colour] = [`${labelOf(world, snake)} ${snake.score}`, Board.colourOf(world, snake.team)];
    write(pen, text, snake.team ? 1628 : 28, 80, 96, colour, snake.team ? "right" : "left");
  };

  // More stand in a row, half of them on each side of the clock.
  /** @param {CanvasRenderingContext2D} pen @param {World} world @param {Snake} snake */
  const drawRowScore = (pen, world, { team, score }) => {
    const clockWidth = 340;
    const perSide = Math.ceil(world.snakes.length / 2);
    const width = (1600 - clockWidth) / 2 / perSide;
    const left = 28 + team * width + (team < perSide ? 0 : clockWidth);
    const colour = Board.colourOf(world, team);
    Board.drawEmblem(pen, team, [left + 30, 96], 21, colour);
    write(pen, TEAMS[team].name, left, 34, 36, colour, "left");
    write(pen, String(score), left + 64, 100, perSide > 3 ? 64 : 84, colour, "left", width - 72);
  };

  /** @param {CanvasRenderingContext2D} pen @param {World} world @param {Snake} snake */
  const drawFinalScore = (pen, world, snake) => {
    const teams = world.snakes.length;
    const width = Math.min(520, 1520 / teams);
    const x = 828 + (snake.team - (teams - 1) / 2) * width;
    const colour = Board.colourOf(world, snake.team);
    write(pen, String(snake.score), x, 600, Math.min(240, width * 0.65), colour, "center", width - 20);
    write(pen, labelOf(world, snake), x, 780, Math.min(64, width / 4.5), colour, "center", width - 20);
  };

  /** @param {CanvasRenderingContext2D} pen @param {World} world */
  const drawRound = (pen, world) => {
    drawBoard(pen, 28, 152, 1);
    drawInvite(pen, world, 1651, 764, 250, 26);
    write(pen, players().toLocaleString("en"), 1776, 196, 84, undefined, "center", 250);
    write(pen, players() === 1 ? "player" : "players", 1776, 264, 36, QUIET);
    const left = world.phase === "playing" ? world.seconds_left : world.round_seconds_left;
    const timed = typeof left === "number";
    write(
      pen,
      clockText(timed ? left : Math.floor(world.tick / 60)),
      828,
      80,
      112,
      timed && left <= 10 ? ALARM : undefined,
    );

    const results = world.phase === "results";
    if (results || world.phase === "paused") {
      pen.fillStyle = transparent ? "#070a1266" : "#070a12dd";
      pen.fillRect(28, 152, 1600, 900);
    }
    write(pen, headlineOf(world), 828, 320, world.phase === "countdown" ? 260 : 150);
    const drawScore = world.snakes.length > 2 ? drawRowScore : drawCornerScore;
    for (const snake of world.snakes) {
      drawScore(pen, world, snake);
      if (results) drawFinalScore(pen, world, snake);
    }
  };

  /** @param {CanvasRenderingContext2D} pen */
  const paint = (pen) => {
    const world = screen.world;
    if (!world) write(pen, screen.trouble || "Waiting for the game", 960, 540, 96, QUIET);
    else if (world.phase === "lobby") drawLobby(pen, world);
    else drawRound(pen, world);
  };
  return { paint, invitationOf };
}

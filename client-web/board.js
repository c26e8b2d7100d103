/* global TEAMS, FIGURES, MODES, DIRECTIONS */
/* exported Board */
"use strict";

// @table figures
// @table modes

// Draws the worlds and tallies that it is given, smoothly. It knows no rule of the game.
class Board {
  constructor() {
    /** @type {World | null} */
    this.world = null;
    /** @type {World | null} */
    this.previous = null;
    /** @type {TeamTally[]} */
    this.teams = [];
    /** @type {Outcome | undefined} */
    this.toldOutcome = undefined;
    this.arrived = 0;
    this.period = 33;
  }

  // A board that keeps a canvas filled with the field alone.
  /** @param {HTMLCanvasElement} canvas */
  static filling(canvas) {
    const board = new Board();
    Board.animate(canvas, 1600, 900, (pen) => board.draw(pen, "#111827", 1.8));
    return board;
  }

  // Calls `paint` for every frame, with a stage of this size letterboxed into the canvas.
  /** @param {HTMLCanvasElement} canvas @param {number} width @param {number} height @param {(pen: CanvasRenderingContext2D) => void} paint */
  static animate(canvas, width, height, paint) {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    const frame = () => {
      requestAnimationFrame(frame);
      const [across, down] = [canvas.clientWidth, canvas.clientHeight].map((size) =>
        Math.round(size * devicePixelRatio),
      );
      if (!across) return;
      if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
      const scale = Math.min(across / width, down / height);
      pen.setTransform(1, 0, 0, 1, 0, 0);
      pen.clearRect(0, 0, across, down);
      pen.setTransform(
        scale,
        0,
        0,
        scale,
        Math.round((across - width * scale) / 2),
        Math.round((down - height * scale) / 2),
      );
      paint(pen);
    };
    frame();
  }

  /** @param {CanvasRenderingContext2D} pen @param {string} text @param {number} x @param {number} y @param {number} size @param {string} colour @param {CanvasTextAlign} align */
  static write(pen, text, x, y, size, colour = "#f5f8ff", align = "center", width = 1900) {
    Object.assign(pen, {
      font: `700 ${size}px Inter, system-ui, sans-serif`,
      textAlign: align,
      textBaseline: "middle",
      lineJoin: "round",
    });
    // The outline keeps it readable over any picture.
    Object.assign(pen, { strokeStyle: "#070a12", lineWidth: size / 8, fillStyle: colour });
    pen.strokeText(text, x, y, width);
    pen.fillText(text, x, y, width);
  }

  /** @param {World} world @param {number} team */
  static colourOf(world, team) {
    return world.snakes.length > 1 ? TEAMS[team].colour : "#8cf55a";
  }

  /** @param {Message} message */
  take(message) {
    if (message.type === "tally") this.teams = message.teams;
    if (message.type === "status") this.toldOutcome = message.outcome;
    if (message.type === "status" && message.phase === "waiting") this.world = null;
    if (message.type === "status" && this.world) this.world = this.filledIn(this.world);
    if (message.type !== "world") return;
    const now = performance.now();
    this.period += (Math.min(now - this.arrived, 300) - this.period) / 5;
    this.previous = this.world;
    this.world = this.filledIn(message);
    this.arrived = now;
  }

  // The server passes an outside display's world on as it is. What that leaves out is in its mode's row and in `status`.
  /** @param {World} world @returns {World} */
  filledIn(world) {
    const mode = MODES.find(({ name }) => name === world.mode) || { deadly: false, cells: false };
    return Object.assign({}, world, {
      deadly: world.deadly || mode.deadly,
      cells: world.cells || mode.cells,
      outcome: world.outcome || this.toldOutcome,
    });
  }

  // On a stage of 1600 × 900. A small screen asks for larger labels with `zoom`.
  /** @param {CanvasRenderingContext2D} pen @param {string} ground @param {number} zoom */
  draw(pen, ground, zoom) {
    Object.assign(pen, {
      fillStyle: ground,
      strokeStyle: "#3e4c68",
      lineWidth: 5,
      lineCap: "round",
      lineJoin: "round",
    });
    pen.fillRect(0, 0, 1600, 900);
    pen.strokeRect(0, 0, 1600, 900);
    const world = this.world;
    if (!world) return;
    const grid = world.cells;
    const unit = 1600 / world.field[0];
    /** @type {(point: Point) => Point} */
    const place = ([x, y]) => (grid ? [(x + 0.5) * unit, (y + 0.5) * unit] : [x * unit, y * unit]);

    for (const food of world.food) Board.drawFood(pen, world, food, place(food.at), grid ? 34 : food.reach * unit);
    const bodies = world.snakes.map((snake, index) => this.linksNow(world, snake, index).map(place));
    world.snakes.forEach((snake, index) => Board.drawSnake(pen, world, snake, bodies[index], grid ? 40 : 29));
    world.snakes.forEach((snake, index) => {
      const team = this.teams[snake.team];
      if (team && bodies[index].length)
        Board.drawVotes(pen, team, bodies[index][0], Board.colourOf(world, snake.team), zoom);
    });
  }

  /** @param {World} world @param {Snake} snake @param {number} index @returns {Point[]} */
  linksNow(world, snake, index) {
    const before = this.previous;
    const follows = before && before.mode === world.mode && world.tick > before.tick && before.snakes[index];
    if (!follows || world.cells) return snake.links;
    const share = Math.min((performance.now() - this.arrived) / this.period, 1);
    return snake.links.map(([x, y], link) => {
      const [fromX, fromY] = follows.links[link] || [x, y];
      return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
    });
  }

  /** @param {CanvasRenderingContext2D} pen @param {Point} at @param {number} radius @param {string} colour */
  static drawDisc(pen, [x, y], radius, colour) {
    pen.fillStyle = colour;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }

  // Adds it to the path. A hundred in its numbers is `unit` long, and its top points along `angle`.
  /** @param {CanvasRenderingContext2D} pen @param {Figure} figure @param {Point} at @param {number} unit @param {number} angle */
  static traceFigure(pen, figure, [x, y], unit, angle) {
    if (figure.length === 1) {
      const radius = (figure[0] * unit) / 100;
      pen.moveTo(x + radius, y);
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      return;
    }
    const [aheadX, aheadY] = [(Math.cos(angle) * unit) / 100, (Math.sin(angle) * unit) / 100];
    for (let index = 0; index < figure.length; index += 2) {
      const [right, back] = [figure[index], figure[index + 1]];
      const [cornerX, cornerY] = [x - aheadY * right - aheadX * back, y + aheadX * right - aheadY * back];
      if (index === 0) pen.moveTo(cornerX, cornerY);
      else pen.lineTo(cornerX, cornerY);
    }
  }

  // The team's shape.
  /** @param {CanvasRenderingContext2D} pen @param {number} team @param {Point} at @param {number} radius @param {string} colour */
  static drawEmblem(pen, team, at, radius, colour, angle = -Math.PI / 2) {
    pen.fillStyle = colour;
    pen.beginPath();
    Board.traceFigure(pen, FIGURES[team].shape, at, radius, angle);
    pen.fill();
  }

  /** @param {CanvasRenderingContext2D} pen @param {number} team @param {Point[]} links @param {number} width */
  static drawPattern(pen, team, links, width) {
    pen.fillStyle = "#070a128c";
    pen.beginPath();
    for (let index = 2; index < links.length; index++) {
      const [[frontX, frontY], [backX, backY]] = [links[index - 1], links[index]];
      const angle = Math.atan2(frontY - backY, frontX - backX);
      for (const mark of FIGURES[team].pattern) {
        Board.traceFigure(pen, mark, [(frontX + backX) / 2, (frontY + backY) / 2], width, angle);
      }
    }
    pen.fill();
  }

  /** @param {CanvasRenderingContext2D} pen @param {World} world @param {Food} food @param {Point} at @param {number} reach */
  static drawFood(pen, world, food, [x, y], reach) {
    const colour = typeof food.team === "number" ? Board.colourOf(world, food.team) : "#f5f8ff";
    Board.drawDisc(pen, [x, y], Math.max(reach, 0), `${colour}18`);
    Object.assign(pen, { strokeStyle: `${colour}80`, lineWidth: 3, fillStyle: colour });
    pen.stroke();
    if (typeof food.team === "number") return Board.drawEmblem(pen, food.team, [x, y], 17, colour);
    pen.beginPath();
    for (let corner = 0; corner < 8; corner++) {
      const radius = corner % 2 ? 10 : 27;
      pen.lineTo(x + Math.cos((corner * Math.PI) / 4) * radius, y + Math.sin((corner * Math.PI) / 4) * radius);
    }
    pen.fill();
  }

  /** @param {CanvasRenderingContext2D} pen @param {World} world @param {Snake} snake @param {Point[]} links @param {number} width */
  static drawSnake(pen, world, snake, links, width) {
    if (!links.length) return;
    const skin = snake.alive === false ? "#ff5c6e" : Board.colourOf(world, snake.team);
    Object.assign(pen, { strokeStyle: skin, lineWidth: width, lineCap: "round" });
    pen.beginPath();
    links.forEach(([x, y], index) => {
      const [nextX, nextY] = links[index + 1] || [x, y];
      pen.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
    });
    pen.stroke();
    Board.drawPattern(pen, snake.team, links, width);

    const [x, y] = links[0];
    const angle = Math.atan2(snake.velocity[1], snake.velocity[0]);
    Board.drawEmblem(pen, snake.team, [x, y], width * 0.7, skin, angle);
    for (const side of [-1.1, 1.1]) {
      /** @type {Point} */
      const eye = [x + (Math.cos(angle + side) * width) / 3, y + (Math.sin(angle + side) * width) / 3];
      Board.drawDisc(pen, eye, width * 0.23, "#f5f8ff");
      Board.drawDisc(pen, eye, width * 0.13, "#070a12");
    }
  }

  /** @param {CanvasRenderingContext2D} pen @param {TeamTally} team @param {Point} head @param {string} colour @param {number} zoom */
  static drawVotes(pen, team, [x, y], colour, zoom) {
    /** @param {number} angle @param {number} from @param {number} to @param {number} width @param {string} fill */
    const arrow = (angle, from, to, width, fill) => {
      const neck = to - width * 1.9;
      const half = [
        [from, width / 2],
        [neck, width / 2],
        [neck, width * 1.35],
      ];
      pen.fillStyle = fill;
      pen.beginPath();
      for (const [along, across] of [...half, [to, 0], ...half.map(([a, b]) => [a, -b]).reverse()]) {
        pen.lineTo(
          x + along * Math.cos(angle) - across * Math.sin(angle),
          y + along * Math.sin(angle) + across * Math.cos(angle),
        );
      }
      pen.fill();
    };
    let [sumX, sumY] = [0, 0];
    DIRECTIONS.forEach((direction, index) => {
      const count = team.votes[direction.name];
      if (!count) return;
      const [angle, share] = [((index - 2) * Math.PI) / 4, count / team.voters];
      const tip = 104 + 52 * share;
      sumX += Math.cos(angle) * share;
      sumY += Math.sin(angle) * share;
      arrow(angle, 86, tip, 5 + 9 * Math.sqrt(share), colour);
      const [label, size] = [count.toLocaleString("en"), (share >= 0.2 ? 36 : 26) * zoom];
      const [halfWidth, halfHeight] = [label.length * size * 0.3 + 8, size * 0.4 + 8];
      const labelX = Math.min(Math.max(x + Math.cos(angle) * (tip + halfWidth), halfWidth), 1600 - halfWidth);
      const labelY = Math.min(Math.max(y + Math.sin(angle) * (tip + halfHeight), halfHeight), 900 - halfHeight);
      Board.write(pen, label, labelX, labelY, size);
    });
    const agreement = Math.hypot(sumX, sumY);
    if (agreement > 0.03) arrow(Math.atan2(sumY, sumX), 27, 52 + 30 * agreement, 10 + 8 * agreement, "#f5f8ff");

    const sparks = Math.ceil((24 * team.action) / Math.max(team.players, 1));
    for (let spark = 0; spark < sparks; spark++) {
      const age = (performance.now() / 800 + spark * 0.38) % 1;
      Board.drawDisc(
        pen,
        [x + Math.cos(spark * 2.4) * age * 150, y + Math.sin(spark * 2.4) * age * 150],
        7 * (1 - age),
        colour,
      );
    }
  }
}

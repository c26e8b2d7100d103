/* global Language */
/* exported Brush, COLOURS, LEGIBLE_SIZE, faded */
"use strict";

// The window's, from display/window/look.hpp.
const COLOURS = {
  night: "#070a12",
  field: "#111827",
  line: "#3e4c68",
  text: "#f5f8ff",
  quiet: "#a5b2ca",
  alarm: "#ff5c6e",
  lime: "#8cf55a",
  notice: "#ffd640",
  gold: "#ffb81c",
  steel: "#c4cede",
  stone: "#707c96",
};

// On the stage. An upright phone of 320 px shows it at 11.5 px.
const LEGIBLE_SIZE = 26;
// The share of their width to which letters may be narrowed, so that they need not get smaller than that.
const NARROWEST_LETTERS = 0.7;
const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;

/** @param {string} colour an opaque one @param {number} opacity */
function faded(colour, opacity) {
  const alpha = Math.floor(255 * Math.min(Math.max(opacity, 0), 1));
  return colour + alpha.toString(16).padStart(2, "0");
}

// Shapes and text on a stage that is letterboxed into a canvas. It uses no shadow and no filter, which are slow where
// the browser draws in software.
class Brush {
  /** @param {HTMLCanvasElement} canvas @param {boolean} transparent */
  constructor(canvas, transparent) {
    this.canvas = canvas;
    this.transparent = transparent;
    // Over an unknown picture, everything needs a dark edge.
    this.outlines = transparent;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: transparent }));
    this.scale = 1;
    this.fontSize = 0;
    this.language = "";
    /** @type {Map<string, number>} At a size of 1. */
    this.textWidths = new Map();
  }

  // Calls `paint` for each frame in which the canvas has a size, with the seconds since the last such frame.
  /** @param {(seconds: number) => void} paint */
  animate(paint) {
    let last = performance.now();
    const frame = () => {
      requestAnimationFrame(frame);
      if (!this.canvas.clientWidth || !this.canvas.clientHeight) return;
      const now = performance.now();
      const seconds = (now - last) / 1000;
      last = now;
      paint(seconds);
    };
    requestAnimationFrame(frame);
  }

  /** @param {Point} stage */
  begin([stageWidth, stageHeight]) {
    // A frame costs by the pixel, and from a seat nobody can tell 4K from this.
    const mostPixels = 2560 * 1440;
    const { canvas, pen } = this;
    const density = Math.min(devicePixelRatio, Math.sqrt(mostPixels / (canvas.clientWidth * canvas.clientHeight)));
    const width = Math.round(canvas.clientWidth * density);
    const height = Math.round(canvas.clientHeight * density);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

    pen.setTransform(1, 0, 0, 1, 0, 0);
    pen.clearRect(0, 0, width, height);
    pen.fillStyle = COLOURS.night;
    if (!this.transparent) pen.fillRect(0, 0, width, height);

    this.scale = Math.min(width / stageWidth, height / stageHeight);
    const left = Math.round((width - stageWidth * this.scale) / 2);
    const top = Math.round((height - stageHeight * this.scale) / 2);
    pen.setTransform(this.scale, 0, 0, this.scale, left, top);
    Object.assign(pen, { lineCap: "round", lineJoin: "round", imageSmoothingEnabled: false });
    this.fontSize = 0;
    // The language picks the font for letters that Chinese and Japanese share.
    if (this.language !== Language.tag) this.textWidths.clear();
    this.language = Language.tag;
  }

  // For a screen reader, which would read the same words again if they were set again.
  /** @param {string} label */
  describe(label) {
    if (this.canvas.getAttribute("aria-label") !== label) this.canvas.setAttribute("aria-label", label);
  }

  // For what lies on another shape.
  /** @param {() => void} draw */
  withoutOutlines(draw) {
    this.outlines = false;
    draw();
    this.outlines = this.transparent;
  }

  // A dark edge for the current path, which is about to get this colour and this width of line.
  /** @param {string} colour @param {number} width */
  outline(colour, width) {
    if (!this.outlines) return;
    const opacity = colour.slice(7);
    this.pen.strokeStyle = COLOURS.night + opacity;
    this.pen.lineWidth = width + 6;
    this.pen.stroke();
  }

  /** @param {string} colour */
  fill(colour) {
    this.outline(colour, 0);
    this.pen.fillStyle = colour;
    this.pen.fill();
  }

  /** @param {string} colour @param {number} width */
  stroke(colour, width) {
    this.outline(colour, width);
    this.pen.strokeStyle = colour;
    this.pen.lineWidth = width;
    this.pen.stroke();
  }

  /** @param {number} length */
  snapped(length) {
    return Math.round(length * this.scale) / this.scale;
  }

  // On whole pixels, and at least one thick.
  /** @param {Area} area @param {string} colour */
  box({ x, y, width, height }, colour) {
    const [left, top] = [this.snapped(x), this.snapped(y)];
    const across = Math.max(this.snapped(x + width) - left, 1 / this.scale);
    const down = Math.max(this.snapped(y + height) - top, 1 / this.scale);
    this.pen.fillStyle = colour;
    this.pen.fillRect(left, top, across, down);
  }

  // A box that has a dark edge where other shapes have one.
  /** @param {Area} area @param {string} colour */
  edgedBox(area, colour) {
    const { x, y, width, height } = area;
    const edge = COLOURS.night + colour.slice(7);
    if (this.outlines) this.box({ x: x - 3, y: y - 3, width: width + 6, height: height + 6 }, edge);
    this.box(area, colour);
  }

  /** @param {Area} area @param {number} radius @param {string} colour */
  roundedBox({ x, y, width, height }, radius, colour) {
    const { pen } = this;
    pen.beginPath();
    pen.moveTo(x + radius, y);
    pen.arcTo(x + width, y, x + width, y + height, radius);
    pen.arcTo(x + width, y + height, x, y + height, radius);
    pen.arcTo(x, y + height, x, y, radius);
    pen.arcTo(x, y, x + width, y, radius);
    pen.fillStyle = colour;
    pen.fill();
  }

  /** @param {Point} at @param {number} radius */
  traceCircle([x, y], radius) {
    this.pen.beginPath();
    this.pen.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** @param {Point} at @param {number} radius @param {string} colour */
  disc(at, radius, colour) {
    this.traceCircle(at, radius);
    this.fill(colour);
  }

  /** @param {Point} at @param {number} radius @param {number} width @param {string} colour */
  ring(at, radius, width, colour) {
    this.traceCircle(at, radius);
    this.stroke(colour, width);
  }

  // That share of a ring, clockwise from the top.
  /** @param {Point} at @param {number} radius @param {number} width @param {number} share @param {string} colour */
  arc([x, y], radius, width, share, colour) {
    if (share <= 0) return;
    const top = -Math.PI / 2;
    this.pen.beginPath();
    this.pen.arc(x, y, radius, top, top + 2 * Math.PI * Math.min(share, 1));
    this.stroke(colour, width);
  }

  /** @param {Point[]} points @param {number} width @param {string} colour */
  line(points, width, colour) {
    this.pen.beginPath();
    for (const [x, y] of points) this.pen.lineTo(x, y);
    this.stroke(colour, width);
  }

  // A hundred in the figure's numbers is `unit` long, and its top points along `way`.
  /** @param {Figure} figure @param {Point} at @param {number} unit @param {string} colour @param {Point} way */
  figure(figure, [x, y], unit, colour, way = [0, -1]) {
    if (figure.length === 1) return this.disc([x, y], (figure[0] * unit) / 100, colour);
    const [aheadX, aheadY] = [(way[0] * unit) / 100, (way[1] * unit) / 100];
    this.pen.beginPath();
    for (let index = 0; index < figure.length; index += 2) {
      const [right, back] = [figure[index], figure[index + 1]];
      this.pen.lineTo(x - aheadY * right - aheadX * back, y + aheadX * right - aheadY * back);
    }
    this.pen.closePath();
    this.fill(colour);
  }

  /** @param {Arrow} arrow @param {string} colour */
  arrow({ from, to, width }, colour) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const neck = -Math.max(length - width * 1.9, 0);
    const [shaft, barb] = [width / 2, width * 1.35];
    const figure = [shaft, 0, -shaft, 0, -shaft, neck, -barb, neck, 0, -length, barb, neck, shaft, neck];
    this.figure(figure, from, 100, colour, [(to[0] - from[0]) / length, (to[1] - from[1]) / length]);
  }

  // With modules of whole pixels, centred on a white square.
  /** @param {HTMLCanvasElement} modules a pixel for each @param {Square} square */
  qrCode(modules, { x, y, side }) {
    this.box({ x, y, width: side, height: side }, "#ffffff");
    const size = (Math.max(Math.floor((side * this.scale) / modules.width), 1) * modules.width) / this.scale;
    const margin = (side - size) / 2;
    this.pen.drawImage(modules, this.snapped(x + margin), this.snapped(y + margin), size, size);
  }

  /** @param {number} size */
  useFont(size) {
    if (size === this.fontSize) return;
    this.fontSize = size;
    this.pen.font = `700 ${size}px Inter, system-ui, -apple-system, "Segoe UI", Roboto, sans-serif`;
  }

  /** @param {string} text @param {number} size */
  textWidth(text, size) {
    // Clocks and counts keep bringing new texts.
    const mostTexts = 2000;
    let width = this.textWidths.get(text);
    if (width === undefined) {
      if (this.textWidths.size >= mostTexts) this.textWidths.clear();
      this.useFont(100);
      width = this.pen.measureText(text).width / 100;
      this.textWidths.set(text, width);
    }
    return width * size;
  }

  /** @param {string} text @param {number} size the one that is wanted @param {number} room */
  fit(text, size, room) {
    // In steps, so that few sizes come about.
    const [step, smallest] = [0.88, 12];
    while (this.textWidth(text, size) > room && size > LEGIBLE_SIZE) size = Math.max(size * step, LEGIBLE_SIZE);
    while (this.textWidth(text, size) * NARROWEST_LETTERS > room && size > smallest) size *= step;
    const natural = this.textWidth(text, size);
    const isNarrowed = natural > room;
    return { size, isNarrowed, width: isNarrowed ? Math.max(room, natural * NARROWEST_LETTERS) : natural };
  }

  // Returns the width.
  /** @param {string} text @param {TextPlace} place @param {string} colour */
  text(text, { x, y, size: wanted, align = "center", room = Infinity }, colour) {
    if (!text) return 0;
    const { size, isNarrowed, width } = this.fit(text, wanted, room);
    // A canvas takes no infinite limit.
    const limit = isNarrowed ? width : 2 * width;
    const capHeight = 0.73;
    const baseline = y + (size * capHeight) / 2;
    const { pen } = this;
    this.useFont(size);
    pen.textAlign = align;
    // By the text and not by the page: "+5" and an address keep their order beside Arabic.
    pen.direction = RIGHT_TO_LEFT_LETTER.test(text) ? "rtl" : "ltr";
    if (this.outlines) {
      pen.strokeStyle = COLOURS.night + colour.slice(7);
      pen.lineWidth = Math.min(4 + size / 10, 16);
      pen.strokeText(text, x, baseline, limit);
    }
    pen.fillStyle = colour;
    pen.fillText(text, x, baseline, limit);
    return width;
  }
}

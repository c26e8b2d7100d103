// Notes what a page really draws on its canvases.
const { inflateSync } = require("node:zlib");
const { untilMatch, openLaptop } = require("./screens.js");

// Runs in the page. A frame begins with `clearRect`. Lengths are the stage's, and `y` is the middle of a capital.
function spyOnCanvases() {
  const spy = (method, note) => {
    const original = CanvasRenderingContext2D.prototype[method];
    CanvasRenderingContext2D.prototype[method] = function (...args) {
      this.canvas.drawn ??= { texts: [], everWords: new Set(), pictures: 0 };
      note(this.canvas.drawn, this, ...args);
      return original.apply(this, args);
    };
  };
  const splitColour = (style) => {
    const numbers = style.startsWith("rgba") ? style.match(/[\d.]+/g).map(Number) : [];
    return [numbers.length > 0 ? numbers.slice(0, 3) : undefined, numbers[3]];
  };
  spy("clearRect", (drawn) => (drawn.texts = []));
  spy("drawImage", (drawn) => drawn.pictures++);
  spy("fillText", (drawn, pen, words, x, baseline, limit = Infinity) => {
    const size = Number(pen.font.match(/([\d.]+)px/)[1]);
    const width = Math.min(pen.measureText(words).width, limit);
    const left = x - width * { left: 0, center: 0.5, right: 1 }[pen.textAlign];
    const [channels, opacity = 1] = splitColour(pen.fillStyle);
    const hex = channels?.map((channel) => channel.toString(16).padStart(2, "0")).join("");
    const colour = hex ? `#${hex}` : pen.fillStyle;
    const y = baseline - size * 0.365;
    drawn.texts.push({
      words,
      colour,
      opacity,
      left,
      y,
      width,
      size,
      scale: pen.getTransform().a,
      direction: pen.direction,
    });
    drawn.everWords.add(words);
  });
}

// The texts of the latest frame.
const textsOn = (page, id) => page.evaluate((name) => document.getElementById(name).drawn?.texts ?? [], id);

// Four bytes a pixel. It reads a copy, since Chromium draws differently on a canvas that is often read.
async function pixelsOf(page, id) {
  const base64 = await page.evaluate(async (name) => {
    const canvas = document.getElementById(name);
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(canvas, 0, 0);
    const pixels = new Blob([pen.getImageData(0, 0, canvas.width, canvas.height).data]);
    const packed = await new Response(pixels.stream().pipeThrough(new CompressionStream("deflate"))).blob();
    const reader = new FileReader();
    reader.readAsDataURL(packed);
    await new Promise((resolve) => (reader.onload = resolve));
    return reader.result.split(",")[1];
  }, id);
  return inflateSync(Buffer.from(base64, "base64"));
}

async function hasColour(page, id, colour) {
  const pixel = Buffer.from(`${colour.slice(1)}ff`, "hex");
  return (await pixelsOf(page, id)).includes(pixel);
}

// Small, since the machine draws it in software. It notes what each frame has on its canvas.
async function openWatchPage(t, browser, url, options) {
  const screen = await openLaptop(t, browser, null, { viewport: { width: 480, height: 270 }, ...options });
  await screen.page.addInitScript(spyOnCanvases);
  await screen.page.goto(url);
  screen.texts = () => textsOn(screen.page, "stage");
  screen.words = async () => (await screen.texts()).map(({ words }) => words).join("\n");
  screen.shows = (pattern, seconds) => untilMatch(screen.words, pattern, seconds);
  return screen;
}

module.exports = { spyOnCanvases, textsOn, pixelsOf, hasColour, openWatchPage };

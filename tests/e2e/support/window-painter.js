// The window's real painter, without a game.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { tempFolder, run } = require("./programs.js");
const { startScreen } = require("./screens.js");

function textIn(line) {
  const [colour, ...fields] = line.split("\t");
  const [opacity, left, y, width, size] = fields.map(Number);
  return { colour, opacity, left, y, width, size, words: fields.at(-1) };
}

// Returns a frame for each world among the lines, which tests/parity/paint_window.cpp describes.
async function paintInWindow(t, lines, { width, height, room, textsOnly = false }) {
  const folder = tempFolder(t);
  const textOf = (line) => (typeof line === "string" ? line : JSON.stringify(line));
  fs.writeFileSync(`${folder}/messages.jsonl`, lines.map(textOf).join("\n"));
  const { env } = await startScreen(t, "320x200");
  const args = [folder, width, height, room, ...(textsOnly ? ["--texts-only"] : [])];
  const painter = await run(t, "crowdsnake-paint-window", args, { env });
  assert.equal(painter.code, 0, painter.log);
  return lines
    .filter(({ type }) => type === "world")
    .map((_, index) => ({
      texts: fs.readFileSync(`${folder}/${index}.txt`, "utf8").trim().split("\n").map(textIn),
      pixels: textsOnly ? null : fs.readFileSync(`${folder}/${index}.rgba`),
    }));
}

module.exports = { paintInWindow };

// Whether eight teams can be told apart by those who see fewer colours, or none.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const TEAMS = require("../../shared/game/teams.json");

const FIELD = "#111827";
const LUMINANCE = [0.2126, 0.7152, 0.0722];
// On linear sRGB, from Machado, Oliveira and Fernandes (2009), at full severity.
const VISIONS = {
  "full colour": [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152286, 1.052583, -0.204868],
    [0.114503, 0.786281, 0.099216],
    [-0.003882, -0.048116, 1.051998],
  ],
  deuteranopia: [
    [0.367322, 0.860646, -0.227968],
    [0.280085, 0.672501, 0.047413],
    [-0.01182, 0.04294, 0.968881],
  ],
  tritanopia: [
    [1.255528, -0.076749, -0.178779],
    [-0.078411, 0.930809, 0.147602],
    [0.004733, 0.691367, 0.3039],
  ],
};

const dot = (one, other) => one.reduce((sum, value, index) => sum + value * other[index], 0);
const linear = (colour) =>
  colour
    .match(/\w\w/g)
    .map((pair) => parseInt(pair, 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
const seenWith = (vision, colour) => vision.map((row) => Math.min(Math.max(dot(row, linear(colour)), 0), 1));

function cielab(rgb) {
  const shares = [
    dot([0.4124, 0.3576, 0.1805], rgb) / 0.9505,
    dot(LUMINANCE, rgb),
    dot([0.0193, 0.1192, 0.9505], rgb) / 1.089,
  ];
  const [x, y, z] = shares.map((share) => (share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16 / 116));
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

const pairsNearerThan = (least, distance) =>
  TEAMS.flatMap((one, index) =>
    TEAMS.slice(index + 1)
      .filter((other) => distance(one, other) < least)
      .map((other) => `${one.name} and ${other.name}: ${distance(one, other).toFixed(2)}`),
  );

// A figure is a disc's radius, or a polygon's corners.
function covers(figure, x, y) {
  if (figure.length === 1) return Math.hypot(x, y) < figure[0];
  let crossings = 0;
  for (let index = 0; index < figure.length; index += 2) {
    const [fromX, fromY, toX, toY] = [0, 1, 2, 3].map((offset) => figure[(index + offset) % figure.length]);
    if (fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY)) crossings++;
  }
  return crossings % 2 === 1;
}

// The share of the area of either that only one of them covers.
function difference(figures, others) {
  let [either, onlyOne] = [0, 0];
  for (let x = -150.5; x < 151; x += 2) {
    for (let y = -150.5; y < 151; y += 2) {
      const [inOne, inOther] = [figures, others].map((all) => all.some((figure) => covers(figure, x, y)));
      if (inOne || inOther) either++;
      if (inOne !== inOther) onlyOne++;
    }
  }
  return onlyOne / either;
}

for (const [name, vision] of Object.entries(VISIONS)) {
  test(`any two teams' colours are 20 apart in CIELAB with ${name}`, () => {
    const distance = (...pair) => {
      const [one, other] = pair.map(({ colour }) => cielab(seenWith(vision, colour)));
      return Math.hypot(...one.map((value, axis) => value - other[axis]));
    };
    assert.deepEqual(pairsNearerThan(20, distance), []);
  });
}

test("in greyscale each team has a lightness of its own, and a contrast of 4.5 with the field", () => {
  const lightness = ({ colour }) => cielab(linear(colour))[0];
  assert.deepEqual(
    pairsNearerThan(4, (one, other) => Math.abs(lightness(one) - lightness(other))),
    [],
  );
  const contrast = ({ colour }) => (dot(LUMINANCE, linear(colour)) + 0.05) / (dot(LUMINANCE, linear(FIELD)) + 0.05);
  assert.deepEqual(
    TEAMS.filter((team) => contrast(team) < 4.5),
    [],
  );
});

test("without any colour, heads differ in shape and bodies in pattern", () => {
  assert.deepEqual(
    pairsNearerThan(0.15, (one, other) => difference([one.shape], [other.shape])),
    [],
  );
  assert.deepEqual(
    pairsNearerThan(0.3, (one, other) => difference(one.pattern, other.pattern)),
    [],
  );
  assert.equal(new Set(TEAMS.map(({ emblem }) => emblem)).size, TEAMS.length);
  assert.equal(new Set(TEAMS.map(({ pad }) => pad)).size, TEAMS.length);
});

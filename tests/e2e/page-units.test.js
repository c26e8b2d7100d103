const assert = require("node:assert/strict");
const { createHmac } = require("node:crypto");
const { describe, it } = require("node:test");
const { loadScripts, seededRandom } = require("./support/page-code.js");

const evaluate = loadScripts(["common/common", "pad/gestures", "pad/outbox", "pad/room-code"]);
const { Gestures, Outbox, roomCodeIn } = evaluate("({ Gestures, Outbox, roomCodeIn })");
const [UP, DOWN, LEFT, RIGHT, CHEER] = [1, 2, 4, 8, 16];

// On an upright phone.
const at = (x, y) => ({ x, y, onCheer: Math.hypot(x, y) <= 43 });
const [up, down, left, right, middle] = [at(0, -150), at(0, 150), at(-94, 0), at(94, 0), at(0, 0)];

// A step is a time, a method, a finger and a spot, or a time alone. Returns each mask that comes out.
function masksOf(steps) {
  const gestures = new Gestures();
  const masks = [0];
  for (const [time, method, ...more] of steps) {
    const flick = method && gestures[method](...more, time);
    masks.push(gestures.mask(time));
    if (flick) masks.push(flick, gestures.mask(time));
  }
  return masks.filter((mask, index) => index > 0 && mask !== masks[index - 1]);
}

// One finger's way, at an even pace.
function stroke(milliseconds, first, ...rest) {
  const moves = rest.map((spot, index) => [(milliseconds * (index + 1)) / rest.length, "move", "a", spot]);
  return [[0, "touch", "a", first], ...moves, [milliseconds, "lift", "a", rest.at(-1) ?? first]];
}

const both = [
  [0, "touch", "a", up],
  [20, "touch", "b", right],
  [100, "lift", "a", up],
];

describe("the stage's keys", () => {
  const meaningOfKey = loadScripts(["stage/desk-voters", "stage/keyboard"])("meaningOfKey");
  for (const [rule, stroke, meaning] of [
    ["go by their letter on Dvorak", { code: "KeyR", key: "p" }, "pause"],
    ["go by their place in Cyrillic", { code: "KeyP", key: "з" }, "pause"],
    ["go by their place under an input method", { code: "KeyF", key: "Process" }, "fullScreen"],
    ["ignore Caps Lock", { code: "KeyL", key: "L" }, "lock"],
    ["take no punctuation for the letter in its place", { code: "KeyM", key: "," }, undefined],
    ["take the number pad's Enter", { code: "NumpadEnter", key: "Enter" }, "next"],
    ["steer in WASD's place on Colemak", { code: "KeyS", key: "r" }, 2],
    ["act there with Shift", { code: "KeyS", key: "R", shiftKey: true }, "reset"],
  ]) {
    it(rule, () => {
      const { action, steering } = meaningOfKey(stroke);
      assert.equal(action ?? steering?.button, meaning);
    });
  }
});

describe("the pad's gestures", () => {
  for (const [rule, steps, masks] of [
    ["a tap is its key", stroke(80, left), [LEFT, 0]],
    ["a tap in the middle cheers", stroke(80, middle), [CHEER, 0]],
    ["a tap between two keys is their diagonal", stroke(80, at(47, -75)), [UP | RIGHT, 0]],
    ["a tap in a corner is a diagonal", stroke(80, at(-180, 290)), [DOWN | LEFT, 0]],
    ["a quick slide ends on the key under the thumb", stroke(100, up, at(47, -75), right), [UP, UP | RIGHT, RIGHT, 0]],
    ["a drift changes nothing", stroke(100, up, at(0, -105)), [UP, 0]],
    ["a slow drag within a key changes nothing", stroke(300, at(0, -250), at(0, -100)), [UP, 0]],
    ["a flick within a key goes its own way", stroke(100, at(0, -250), at(0, -100)), [UP, 0, DOWN, 0]],
    ["a slide across the middle does not cheer", stroke(300, left, middle, right), [LEFT, RIGHT, 0]],
    ["a thumb that rests in the middle keeps its direction", stroke(900, down, middle), [DOWN, 0]],
    ["a push from the middle steers", stroke(100, middle, at(-50, -80)), [CHEER, UP | LEFT, 0]],
    ["a thumb that slips off the edge keeps steering", stroke(500, right, at(260, 10)), [RIGHT, 0]],
    [
      "a finger that came from elsewhere does nothing",
      [
        [0, "move", "a", up],
        [9, "lift", "a", down],
      ],
      [],
    ],
    ["two fingers that lift together end on their diagonal", [...both, [230, "lift", "b", right]], [UP, UP | RIGHT, 0]],
    ["a finger that stays takes over", [...both, [250]], [UP, UP | RIGHT, RIGHT]],
    ["a finger that moves takes over at once", [...both, [110, "move", "b", down]], [UP, UP | RIGHT, DOWN]],
    [
      "a cheering finger does not hold a direction",
      [
        [0, "touch", "a", up],
        [9, "touch", "b", middle],
        [99, "lift", "a", up],
      ],
      [UP, UP | CHEER, CHEER],
    ],
    [
      "of two opposite keys, the one that stays counts at once",
      [
        [0, "hold", "a", LEFT],
        [9, "hold", "b", RIGHT],
        [20, "hold", "a", 0],
      ],
      [LEFT, LEFT | RIGHT, RIGHT],
    ],
  ]) {
    it(rule, () => assert.deepEqual(masksOf(steps), masks));
  }

  it("give a circling thumb all eight directions in turn, each for an equal stretch", () => {
    const circle = Array.from({ length: 360 }, (_, degrees) => ((degrees - 22) * Math.PI) / 180);
    const masks = circle.map((angle) => masksOf(stroke(80, at(80 * Math.sin(angle), -80 * Math.cos(angle))))[0]);
    assert.deepEqual(
      masks,
      [1, 9, 8, 10, 2, 6, 4, 5].flatMap((mask) => Array(45).fill(mask)),
    );
  });

  it("hold no button whose side no finger has just been on, and nothing in the end", () => {
    const sidesOf = ({ x, y }) => (x < 0 ? LEFT : RIGHT) | (y < 0 ? UP : DOWN);
    for (let seed = 1; seed <= 300; seed++) {
      const random = seededRandom(seed);
      const [gestures, fingers, lifted] = [new Gestures(), new Map(), []];
      let now = 0;
      for (let step = 0; step < 60; step++) {
        now += random.between(0, 200);
        const id = random.pick(["a", "b", "c"]);
        const spot = random() < 0.2 ? middle : at(random.between(-200, 200), random.between(-320, 320));
        if (!fingers.has(id)) {
          gestures.touch(id, spot, now);
          fingers.set(id, spot.onCheer ? CHEER : sidesOf(spot));
        } else if (random() < 0.6) {
          gestures.move(id, spot, now);
          if (!spot.onCheer) fingers.set(id, sidesOf(spot));
        } else {
          gestures.lift(id, spot, now);
          lifted.push({ sides: fingers.get(id), time: now });
          fingers.delete(id);
        }
        const recent = lifted.filter(({ time }) => now - time < 300).map(({ sides }) => sides & ~CHEER);
        const allowed = [...fingers.values(), ...recent].reduce((all, sides) => all | sides, 0);
        assert.equal(gestures.mask(now) & ~allowed, 0, `seed ${seed}`);
        assert.equal(gestures.mask(now) === 0, fingers.size === 0, `seed ${seed}`);
      }
    }
  });
});

describe("the pad's outbox", () => {
  // Masks by their times, then whether the connection was lost, when it can send again, and what it sends.
  for (const [rule, holds, lost, now, sent] of [
    ["keeps a tap that is over", { 0: UP, 50: 0 }, false, 100, [UP, 0]],
    ["keeps only the latest direction", { 0: UP | RIGHT, 50: RIGHT, 99: 0 }, false, 100, [RIGHT, 0]],
    ["keeps a direction and a cheer", { 0: UP, 20: 0, 40: CHEER, 60: 0 }, false, 100, [UP | CHEER, 0]],
    ["repeats a tap that would still count", { 0: UP, 50: 0 }, true, 1500, [UP, 0]],
    ["drops a tap that would have lapsed", { 0: UP, 50: 0 }, true, 1600, [0]],
    ["does not revive an old tap for a new cheer", { 0: UP, 50: 0, 5000: CHEER }, true, 5100, [CHEER]],
    ["repeats what is still held", { 0: LEFT }, true, 60000, [LEFT]],
  ]) {
    it(rule, () => {
      const outbox = new Outbox();
      for (const [time, mask] of Object.entries(holds)) outbox.hold(mask, Number(time));
      if (lost) outbox.repeat(now);
      const votes = [outbox.next(now), outbox.next(now), outbox.next(now)];
      assert.equal(votes.join(""), String.fromCharCode(...sent.map((mask) => 48 + mask)));
    });
  }
});

describe("a room code", () => {
  for (const [typed, code] of [
    [" k7m-2xp ", "K7M2XP"],
    ["Ｋ７Ｍ　２ＸＰ", "K7M2XP"],
    ["https://example.org/snake/r/K7M2XP/?utm_source=chat", "K7M2XP"],
    ["Join at example.org/r/k7m2xp.", "K7M2XP"],
    ["ｅｘａｍｐｌｅ．ｏｒｇ／ｒ／Ｋ７Ｍ２ＸＰ", "K7M2XP"],
    ["example.org/r/K7M2XP/remote#key", "K7M2XP"],
    ["example.org/K7M2XP", "K7M2XP"],
    ["http://school/", ""],
    ["example.org/r/K7M2XPQ/", ""],
    ["K7M2X", ""],
  ]) {
    it(`is ${code || "not"} in “${typed}”`, () => assert.equal(roomCodeIn(typed), code));
  }
});

describe("the remote's HMAC", () => {
  it("is the same as Node's, for keys and texts of every length around the blocks' edges", () => {
    const hmacSha256 = loadScripts(["remote/hmac"], { TextEncoder })("hmacSha256");
    const random = seededRandom(1);
    const textOf = (length, letters) => Array.from({ length }, () => random.pick(letters)).join("");
    for (let length = 0; length < 200; length++) {
      const [key, text] = [textOf(length % 70, "0123456789abcdef"), textOf(length, length < 140 ? 'a{".' : "aé→")];
      assert.equal(hmacSha256(key, text), createHmac("sha256", key).update(text).digest("hex"));
    }
  });
});

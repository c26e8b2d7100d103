// Follows docs/tutorial.md as a reader would.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it } = require("node:test");
const { ROOT, tempFolder, run } = require("./support/programs.js");

// Python's top-level definitions stand two blank lines apart.
const partsOf = (code) => code.trim().split("\n\n\n");
const isChoose = (part) => part.startsWith("def choose(");

// The page's code goes above the starter's `choose`, which its own replaces.
function writeBot(t) {
  const page = fs.readFileSync(`${ROOT}/docs/tutorial.md`, "utf8");
  const added = [...page.matchAll(/```python\n([^]*?)```/g)].flatMap((block) => partsOf(block[1]));
  const starter = partsOf(fs.readFileSync(`${ROOT}/examples/arena_bot.py`, "utf8"));
  assert.ok(added.some(isChoose) && starter.some(isChoose));
  const file = `${tempFolder(t)}/raid_bot.py`;
  fs.writeFileSync(file, `${starter.flatMap((part) => (isChoose(part) ? added : [part])).join("\n\n\n")}\n`);
  return file;
}

describe("the tutorial's bot", { concurrency: 2 }, () => {
  it("beats seek in raid", async (t) => {
    const args = ["arena", "--json", "--mode", "raid", "--games", 6, `/usr/bin/python3 ${writeBot(t)}`, "seek"];
    const { out, log } = await run(t, "crowdsnake-bots", args);
    const [bot, seek] = JSON.parse(out).bots;
    assert.deepEqual([bot.wins, bot.forfeits], [6, 0], log);
    assert.ok(bot.score.mean > 2 * seek.score.mean, out);
  });

  it("is typed throughout", async (t) => {
    const mypy = await run(t, "/usr/bin/python3", ["-m", "mypy", "--strict", "--cache-dir", "/dev/null", writeBot(t)]);
    assert.equal(mypy.code, 0, mypy.out + mypy.log);
  });
});

// The build squeezes the pages' scripts with regular expressions. A parser checks that only white space has gone.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { it } = require("node:test");
const { Linter } = require("eslint");
const { ROOT, run, tempFolder, startServer } = require("./support/programs.js");
const { request } = require("./support/sockets.js");

function parse(script) {
  const linter = new Linter();
  assert.deepEqual(linter.verify(script, { languageOptions: { sourceType: "script" } }), []);
  return linter.getSourceCode();
}

const spell = (tokens) => tokens.map(({ value }) => value).join("\n");
const scriptsIn = (page) => [...page.matchAll(/<script>([^]*?)<\/script>/g)].map(([, script]) => script);

it("serves every statement of the pages' scripts token for token", async (t) => {
  const { url } = await startServer(t);
  const textAt = async (path) => (await request(url + path)).text;
  const pages = await Promise.all(["", "watch", "remote", "host"].map(textAt));
  const report = tempFolder(t);
  await run(t, "crowdsnake-bots", ["arena", "seek", "--games", 1, "--round-seconds", 1, "--report", report]);
  pages.push(fs.readFileSync(`${report}/index.html`, "utf8"));
  const scripts = new Set([...pages.flatMap(scriptsIn), await textAt("board.js")]);
  const served = spell([...scripts].flatMap((script) => parse(script).ast.tokens));

  const folders = fs.readdirSync(`${ROOT}/client-web`).filter((name) => !name.includes("."));
  const files = folders.flatMap((folder) =>
    fs.readdirSync(`${ROOT}/client-web/${folder}`).map((name) => `${folder}/${name}`),
  );
  for (const file of files.filter((name) => name.endsWith(".js"))) {
    const source = parse(fs.readFileSync(`${ROOT}/client-web/${file}`, "utf8"));
    for (const statement of source.ast.body.filter((one) => !source.getText(one).includes("// @")))
      assert.ok(served.includes(spell(source.getTokens(statement))), `${file}:${statement.loc.start.line}`);
  }
});

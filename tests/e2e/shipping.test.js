const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { describe, it } = require("node:test");
const programs = require("./support/programs.js");
const { ROOT, slow, until, untilEqual, tempFolder, freePort, start, run, assertFails, blockFrom } = programs;
const { startGame } = programs;
const { open, join, request } = require("./support/sockets.js");
const { startScreen } = require("./support/screens.js");

async function output(t, name, ...args) {
  const { code, out, log } = await run(t, name, args);
  assert.equal(code, 0, out + log);
  return out;
}

describe("the manual", () => {
  const prose = (file) => fs.readFileSync(file, "utf8").replace(/```[^]*?```/g, "");
  // As GitHub makes them.
  const anchorsOf = (file) =>
    [...prose(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );

  it("links only to files and headings that exist", () => {
    const pages = fs.globSync(["*.md", "docs/*.md"], { cwd: ROOT }).map((page) => path.join(ROOT, page));
    const links = pages.flatMap((page) =>
      [...prose(page).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => ({ page, link })),
    );
    const isBroken = ({ page, link }) => {
      const [name, anchor] = link.split("#");
      const file = name ? path.join(path.dirname(page), name) : page;
      return !fs.existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
    };
    assert.notEqual(links.length, 0);
    assert.deepEqual(links.filter(isBroken), []);
  });

  it("lists the options that the programs have, and no others", async (t) => {
    const optionsIn = (text) => new Set(text.match(/--[a-z][a-z-]*/g));
    const helps = ["crowdsnake", "crowdsnake-server", "crowdsnake-bots"].map((name) => output(t, name, "--help-all"));
    const offered = optionsIn((await Promise.all(helps)).join("\n"));
    assert.deepEqual(optionsIn(prose(`${ROOT}/docs/options.md`)), offered);
  });
});

describe("options", { concurrency: 2 }, () => {
  const write = (t, text) => {
    const file = `${tempFolder(t)}/server.toml`;
    fs.writeFileSync(file, text);
    return file;
  };

  it("come from the command line, then a TOML file as editors save it, then the environment", async (t) => {
    const port = await freePort();
    const toml = blockFrom("docs/options.md", "toml").replace("8080", port).replace("max-players", "max_players");
    const file = write(t, `\uFEFF${toml.replaceAll("\n", "\r\n")}`);
    const env = { CROWDSNAKE_CONFIG: file, CROWDSNAKE_MAX_PLAYERS: "7", CROWDSNAKE_MAX_PER_ADDRESS: "1" };
    const server = start(t, "crowdsnake-server", ["--bind", "127.0.0.1", "--public-url", "example.net"], { env });
    await server.logs(new RegExp(`127.0.0.1:${port}/; 5000 players fit[^]*https://example.net/`));
    await join(t, `http://127.0.0.1:${port}/`);
    assert.equal(await open(t, `http://127.0.0.1:${port}/ws/play`).closed(), 4429);
  });

  it("are refused by name where a key is misspelt, a value is wrong or the file is missing", async (t) => {
    const attempt = (args, env) => run(t, "crowdsnake-server", ["--bind", "127.0.0.1", ...args], { env });
    assertFails(await attempt(["--config", write(t, "max-playres = 5\n")]), /unknown key: max-playres/);
    assertFails(await attempt(["--config", write(t, "[server]\nport = 5\n")]), /unknown key: \[server\]/);
    assertFails(await attempt(["--config", write(t, 'port = "eighty"\n')]), /port in \S+: 'eighty'/);
    assertFails(await attempt(["--config", "missing.toml"]), /missing.toml/);
    assertFails(await attempt([], { CROWDSNAKE_PORT: "eighty" }), /CROWDSNAKE_PORT: 'eighty'/);
  });
});

describe("a game in the browser", { concurrency: 2 }, () => {
  it("is shown again by a second plain start, while a start with a port is a game of its own", async (t) => {
    const browser = `${tempFolder(t)}/browser`;
    fs.writeFileSync(browser, '#!/bin/sh\necho "$1" >> "$0.log"\n', { mode: 0o755 });
    const links = (count) => until(() => fs.readFileSync(`${browser}.log`, "utf8").match(`^(.+\n){${count}}$`));
    const env = { BROWSER: browser };
    await startGame(t, ["--view", "browser"], { env });
    await links(1);
    const again = await run(t, "crowdsnake", ["--bind", "127.0.0.1"], { env });
    assert.deepEqual([again.code, /already running/.test(again.log)], [0, true]);
    await links(2);
    start(t, "crowdsnake", ["--bind", "127.0.0.1", "--port", 0], { env });
    const [first, second, third] = (await links(3))[0].split("\n");
    assert.equal(second, first);
    assert.notEqual(third, first);
  });

  it("says where its link is when there is no browser, and keeps that out of a log", async (t) => {
    const game = await startGame(t, ["--view", "browser"], { env: { BROWSER: "no-such-browser --new-window" } });
    await game.logs(/No browser could be opened\. `crowdsnake remote` prints/);
    assert.doesNotMatch(game.log, /host#/);
  });
});

// Runs a maintainer script as dpkg does, on what looks like a running systemd, and returns what it asked of systemctl.
async function requestsOf(t, script, args, root = "") {
  const folder = tempFolder(t);
  fs.writeFileSync(`${folder}/systemctl`, '#!/bin/sh\necho "$*" >> "$0.log"\n', { mode: 0o755 });
  fs.writeFileSync(`${folder}/systemctl.log`, "");
  // Containers have a policy in /usr/sbin that forbids every request.
  const pretend =
    'mount -t tmpfs none /usr/sbin && mount -t tmpfs none /run && mkdir -p /run/systemd/system && exec "$@"';
  const env = [`PATH=${folder}:/usr/bin:/bin`, `DPKG_ROOT=${root}`];
  await output(t, "unshare", "-rm", "sh", "-c", pretend, "sh", "env", ...env, script, ...args);
  return fs.readFileSync(`${folder}/systemctl.log`, "utf8");
}

async function assertScriptsFollowTheUnit(t, serverPackage) {
  const scripts = `${tempFolder(t)}/control`;
  await output(t, "dpkg-deb", "--control", serverPackage, scripts);
  const requests = (name, ...rest) => requestsOf(t, `${scripts}/${name}`, ...rest);
  assert.doesNotMatch(await requests("postinst", ["configure", ""]), /start/);
  assert.equal(await requests("prerm", ["upgrade", "0.2.0"]), "");
  assert.match(await requests("postinst", ["configure", "0.1.0"]), /daemon-reload\n.*try-restart crowdsnake-server/);
  assert.match(await requests("prerm", ["remove"]), /stop crowdsnake-server/);
  assert.match(await requests("postrm", ["remove"]), /daemon-reload/);
  assert.equal(await requests("postinst", ["configure", "0.1.0"], tempFolder(t)), "");
  assert.equal(await requests("prerm", ["remove"], tempFolder(t)), "");
}

describe("the Debian packages", () => {
  it("have a unit that systemd never gives up on", () => {
    const unit = fs.readFileSync(`${ROOT}/packaging/crowdsnake-server.service`, "utf8");
    assert.match(unit, /\[Unit\][^[]*\nStartLimitIntervalSec=0\n[^]*\[Service\][^[]*\nRestart=always\n/);
  });

  it("install, and play a round with the checkout, the fonts and the compiler's libraries out of reach", async (t) => {
    const [packages, root] = [tempFolder(t), tempFolder(t)];
    await output(t, "cpack", "--config", "build/release/CPackConfig.cmake", "-B", packages);
    const [game, server] = ["crowdsnake_", "crowdsnake-server_"].map(
      (name) =>
        `${packages}/${fs.readdirSync(packages).find((file) => file.startsWith(name) && file.endsWith(".deb"))}`,
    );
    assert.match(
      await output(t, "dpkg-deb", "--field", game, "Depends"),
      /libsfml-graphics.*libssl3|libssl3.*libsfml-graphics/,
    );
    assert.doesNotMatch(await output(t, "dpkg-deb", "--field", server, "Depends"), /sfml|x11|curses|dbus/);
    await output(t, "apt-get", "install", "--simulate", game, server);
    await t.test("restart a running server on an upgrade, and stop it on removal", (t) =>
      assertScriptsFollowTheUnit(t, server),
    );

    // Into a root of its own, so that this machine stays as it is.
    await output(
      t,
      "env",
      `PATH=${process.env.PATH}:/usr/sbin:/sbin`,
      "dpkg",
      `--root=${root}`,
      "--log=/dev/null",
      "--force-not-root",
      "--force-depends",
      "--force-script-chrootless",
      "--install",
      game,
      server,
    );
    for (const [name, option] of [
      ["crowdsnake", "submit"],
      ["crowdsnake-bots", "channel"],
      ["crowdsnake-server", "config"],
    ]) {
      assert.match(
        await output(t, `${root}/usr/bin/${name}`, "--version"),
        new RegExp(`^${name} \\d+\\.\\d+\\.\\d+\n$`),
      );
      assert.ok((await output(t, "zcat", `${root}/usr/share/man/man1/${name}.1.gz`)).includes(`\\-\\-${option}`));
    }
    await output(t, "desktop-file-validate", `${root}/usr/share/applications/crowdsnake.desktop`);
    assert.equal(
      fs.readFileSync(`${root}/usr/lib/systemd/system/crowdsnake-server.service`, "utf8"),
      blockFrom("docs/public-server.md", "ini"),
    );

    const hide = 'mount -t tmpfs none "$0" && mount -t tmpfs none /usr/share/fonts && exec "$@"';
    // Debian's own C++ library, as on a machine without this compiler.
    const libraries = { LD_LIBRARY_PATH: `/usr/lib/${os.machine()}-linux-gnu` };
    const installed = (name, args, env) =>
      start(t, "unshare", ["-rm", "sh", "-c", hide, ROOT, `${root}/usr/bin/${name}`, ...args], {
        cwd: packages,
        env: { ...env, ...libraries },
      });
    // The exception comes from a shared library, which has that older C++ library.
    fs.writeFileSync(`${packages}/wrong.toml`, "teams = = 2\n");
    const refused = installed("crowdsnake", ["--bind", "127.0.0.1", "--view", "none", "--match", "wrong.toml"]);
    assertFails(Object.assign(refused, { code: await refused.exited }), /wrong.toml.*line 1/);

    const url = `http://127.0.0.1:${await freePort()}/`;
    await installed("crowdsnake-server", ["--bind", "127.0.0.1", "--port", new URL(url).port]).logs(/Listening/);
    assert.match((await request(url)).text, /<title>Crowdsnake/);
    const screen = await startScreen(t);
    const playing = installed("crowdsnake", ["--connect", url, "--auto", "--round-seconds", 2], screen.env);
    await untilEqual(screen.qr, url);
    installed("crowdsnake-bots", ["swarm", url]);
    await playing.logs(/Round 1 .* ended/);
  });
});

it("a clone into a path with a space builds and plays for a user who is not root", slow, async (t) => {
  const home = tempFolder(t);
  const checkout = `${home}/my games/crowdsnake`;
  await output(t, "git", "clone", "--quiet", `file://${ROOT}`, checkout);
  const asUser = process.getuid() === 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : [];
  if (asUser.length) await output(t, "chown", "-R", "65534:65534", home);
  const args = [...asUser, `${checkout}/scripts/play`, "--bind", "127.0.0.1", "--port", 0, "--view", "none"];
  const pathWithoutHome = process.env.PATH.split(":")
    .filter((folder) => !folder.startsWith(`${os.homedir()}/`))
    .join(":");
  const game = start(t, "env", args, {
    cwd: home,
    env: { HOME: home, XDG_STATE_HOME: undefined, PATH: pathWithoutHome },
  });
  let ended = false;
  game.exited.then(() => (ended = true));
  await until(() => ended || /Join at/.test(game.log), 1800);
  const [, url] = await game.logs(/Join at (\S+)/, 0);
  await (await join(t, url)).sees("status", (status) => status.phase === "lobby");
  await until(() => fs.existsSync(`${home}/.local/state/crowdsnake/remotes/main`));
  assert.equal(game.out, "");
});

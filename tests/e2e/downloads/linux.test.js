// The Linux archive, in a root folder that holds nothing else, for a user who is not root.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const path = require("node:path");
const { describe, it } = require("node:test");
const { untilEqual, tempFolder, start, startServer, assertFails } = require("../support/programs.js");
const { join, watch, request } = require("../support/sockets.js");
const { openRoom, stage } = require("../support/hosted.js");
const { makeCertificate } = require("../support/middlemen.js");
const { ARCHIVE, LINUX_BIN, MODES, output, assertSameRound, startTls } = require("./support.js");

const NOBODY = 65534;
const isRoot = process.getuid() === 0;
const ON_LOOPBACK = ["--bind", "127.0.0.1", "--port", 0];

async function unpack(t) {
  const folder = tempFolder(t);
  await output(t, "tar", ["-xf", ARCHIVE, "--strip-components=1", "-C", folder]);
  fs.chmodSync(folder, 0o755);
  return folder;
}

function giveToUser(folder) {
  if (isRoot) fs.chownSync(folder, NOBODY, NOBODY);
}

// With no environment but `variables`.
function startInside(t, root, words, variables = []) {
  const enter = isRoot
    ? ["/usr/sbin/chroot", `--userspec=${NOBODY}:${NOBODY}`, "--groups=", root]
    : ["/usr/bin/unshare", "--map-current-user", `--root=${root}`];
  return start(t, "env", ["-i", ...variables, ...enter, ...words]);
}

async function runInside(...args) {
  const program = startInside(...args);
  return Object.assign(program, { code: await program.exited });
}

const urlOf = async (program) => (await program.logs(/Listening on (\S+\/);/))[1];

function write(root, file, text) {
  fs.mkdirSync(path.dirname(`${root}/${file}`), { recursive: true });
  fs.writeFileSync(`${root}/${file}`, text);
}

describe("the archive", { concurrency: 2 }, () => {
  it("plays a round in an empty chroot, with no home, no browser and no user's name", async (t) => {
    const root = await unpack(t);
    giveToUser(root);
    const round = ["--auto", "--rounds", 1, "--round-seconds", 6, "--record", "replays"];
    const game = startInside(t, root, ["/crowdsnake", ...ON_LOOPBACK, ...round]);
    const url = await urlOf(game);
    assert.notEqual(game.status("Uid"), 0);
    await game.logs(/No browser could be opened\. `crowdsnake remote` prints/);
    assert.ok((await runInside(t, root, ["/crowdsnake", "remote"])).out.includes(`${url}host#`));
    assert.match((await request(url)).text, /<title>Crowdsnake/);

    const watcher = await watch(t, url);
    startInside(t, root, ["/crowdsnake-bots", "swarm", url, "--count", 20, "--strategy", "seek"]);
    await untilEqual(watcher.players, [20]);
    await game.logs(/Round 1 ended: [1-9]/, 40);
    assert.equal(await game.exited, 0);

    const [replay] = fs.readdirSync(`${root}/replays`);
    const played = await runInside(t, root, ["/crowdsnake", "replay", `replays/${replay}`]);
    assert.match(played.log, /The tallies give the same round, checksum/);
  });

  it("says what to do where it cannot write, and for a view that it lacks", async (t) => {
    const root = await unpack(t);
    fs.mkdirSync(`${root}/home`, { mode: 0o555 });
    const attempt = (...args) => runInside(t, root, ["/crowdsnake", ...ON_LOOPBACK, ...args], ["HOME=/home"]);
    assertFails(await attempt(), /Cannot keep a host key in \/home.*--state-dir/);
    assertFails(await attempt("--view", "window"), /no window.*--view browser/);
    assertFails(await attempt("--view", "terminal"), /no terminal view.*--view browser/);
    assertFails(await attempt("daily"), /daily run .* this build has neither/);
  });

  it("finds a name and Fedora's certificates, whichever modules the system has for names", async (t) => {
    const [root, server, certificate] = [await unpack(t), await startServer(t), await makeCertificate(t, "snake.test")];
    const url = `https://snake.test:${await startTls(t, certificate, server.port)}/`;
    write(root, "etc/hosts", "127.0.0.1 snake.test\n");
    write(root, "etc/nsswitch.conf", "hosts: mdns4_minimal [NOTFOUND=return] resolve\n");
    const swarm = () => runInside(t, root, ["/crowdsnake-bots", "swarm", url, "--count", 2, "--seconds", 2]);
    assert.match((await swarm()).log, /certificate is not trusted/);
    write(root, "etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem", certificate.ca);
    assert.match((await swarm()).out, /2 of 2 joined/);
  });

  it("gives a replay the same checksum as the build from source, in every mode", async (t) => {
    const writer = await unpack(t);
    for (const mode of MODES) await assertSameRound(t, mode, tempFolder(t), { writer, reader: LINUX_BIN });
  });
});

// Does what a container engine would, for the instructions that this file has.
function buildImage(context, root) {
  const image = { variables: [] };
  const instructions = {
    FROM: (words) => assert.deepEqual(words, ["scratch"]),
    COPY(words) {
      const [from, to] = words.slice(-2);
      fs.cpSync(`${context}/${from}`, `${root}${to}`, { recursive: true });
      if (words[0] === `--chown=${NOBODY}:${NOBODY}`) giveToUser(`${root}${to}`);
    },
    USER: ([user]) => (image.user = user),
    ENV: (words) => image.variables.push(...words),
    VOLUME: ([folder]) => (image.volume = folder),
    EXPOSE: ([port]) => (image.port = port),
    ENTRYPOINT: (words) => (image.command = JSON.parse(words.join(" "))),
  };
  for (const line of fs.readFileSync(`${context}/container/Containerfile`, "utf8").match(/^[A-Z].*/gm)) {
    const [name, ...words] = line.split(" ");
    instructions[name](words);
  }
  fs.chmodSync(root, 0o755);
  return image;
}

it("the container file's server gives a host link, hosts a room, keeps its key in the volume, and stops", async (t) => {
  const root = tempFolder(t);
  const { user, variables, volume, port, command } = buildImage(await unpack(t), root);
  assert.equal(user, `${NOBODY}:${NOBODY}`);
  assert.ok(variables.includes(`CROWDSNAKE_PORT=${port}`));

  const server = startInside(
    t,
    root,
    [...command, ...ON_LOOPBACK, "--public-url", "http://games.test:8080"],
    variables,
  );
  const url = await urlOf(server);
  const link = (await runInside(t, root, [...command, "host-link"], variables)).out.trim();
  assert.match(link, /^http:\/\/games\.test:8080\/host#/);
  const room = await openRoom(url, link.split("#")[1]);
  const host = await stage(t, room);
  await join(t, room.url);
  host.command("start");
  await host.sees("world", (world) => world.phase === "playing");

  assert.equal(await server.stop(), 0);
  assert.match(fs.readFileSync(`${root}${volume}/host-key`, "utf8"), /^[\da-f]{32}\n$/);
});

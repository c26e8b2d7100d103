// What may stand between a phone and the server.
const fs = require("node:fs");
const net = require("node:net");
const { start, run, until, undo, tempFolder, freePort, blockFrom } = require("./programs.js");

// A TCP forwarder, as a tunnel is. Its `websockets` may be "pass", "refuse", "hang" or "mute", and its `lag` holds
// replies back. The server sees it come from its `localAddress`.
async function startForwarder(t, targetPort, settings = {}) {
  const pairs = new Set();
  const forwarder = { websockets: "pass", lag: 0, silent: false, targetPort, ...settings };
  const server = net.createServer((near) => {
    const pair = { near, frozen: forwarder.silent };
    pairs.add(pair);
    near.on("error", () => {}).on("close", () => pair.frozen || pair.far?.destroy());
    near.once("data", (head) => {
      if (pair.frozen) return;
      const treatment = /upgrade: websocket/i.test(head) ? forwarder.websockets : "pass";
      if (treatment === "refuse") return near.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      if (treatment === "hang") return;
      const far = (pair.far = net.connect({
        port: forwarder.targetPort,
        host: "127.0.0.1",
        localAddress: forwarder.localAddress,
      }));
      far.on("error", () => {}).on("close", () => pair.frozen || setTimeout(() => near.end(), forwarder.lag));
      far.write(head);
      near.on("data", (data) => pair.frozen || far.write(data));
      far.on("data", (data) => {
        if (pair.frozen) return;
        if (treatment !== "mute") return setTimeout(() => near.write(data), forwarder.lag);
        if (data.includes("HTTP/1.1 101")) near.write(data.subarray(0, data.indexOf("\r\n\r\n") + 4));
      });
    });
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  undo(t, () => {
    server.close();
    for (const { near, far } of pairs) [near, far].forEach((socket) => socket?.destroy());
  });
  // Every connection so far looks open from both ends, and carries nothing.
  forwarder.freeze = () => pairs.forEach((pair) => (pair.frozen = true));
  // So does every connection that is made until `restore`.
  forwarder.silence = () => {
    forwarder.silent = true;
    forwarder.freeze();
  };
  forwarder.restore = () => (forwarder.silent = false);
  return Object.assign(forwarder, { port: server.address().port, url: `http://snake.test:${server.address().port}/` });
}

async function makeCertificate(t, name = "localhost") {
  const folder = tempFolder(t);
  const [cert, key] = [`${folder}/cert.pem`, `${folder}/key.pem`];
  await run(t, "openssl", [
    "req",
    "-x509",
    "-newkey",
    "ec",
    "-pkeyopt",
    "ec_paramgen_curve:prime256v1",
    "-nodes",
    "-days",
    2,
    "-subj",
    `/CN=${name}`,
    "-addext",
    `subjectAltName=DNS:${name}`,
    "-keyout",
    key,
    "-out",
    cert,
  ]);
  return { cert, key, ca: fs.readFileSync(cert), env: { SSL_CERT_FILE: cert } };
}

const accepts = (port) =>
  until(
    () =>
      new Promise((resolve) => {
        const probe = net.connect(port, "127.0.0.1", () => resolve(probe.destroy())).on("error", () => resolve(false));
      }),
  );

async function startNginx(t, port, config) {
  const folder = tempFolder(t);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((name) => `${name}_temp_path ${folder};`)
    .join(" ");
  fs.writeFileSync(
    `${folder}/nginx.conf`,
    `daemon off; master_process off; pid ${folder}/pid; events { worker_connections 8192; } http { access_log off; ${temporary}\n${config} }`,
  );
  const nginx = start(t, "/usr/sbin/nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`]);
  await accepts(port).catch(() => Promise.reject(new Error(nginx.log)));
}

// Runs the manual's own configuration, with this test's ports and certificate in it.
async function startProxy(t, kind, port, targetPort, { cert, key }) {
  const config = blockFrom("docs/public-server.md", kind).replaceAll("127.0.0.1:8080", `127.0.0.1:${targetPort}`);
  if (kind === "nginx") {
    return startNginx(
      t,
      port,
      config
        .replace("listen 443", `listen 127.0.0.1:${port}`)
        .replace(/\S+fullchain.pem/, cert)
        .replace(/\S+privkey.pem/, key),
    );
  }
  const folder = tempFolder(t);
  const site = config.replace("example.org {", `localhost:${port} {\nbind 127.0.0.1\ntls ${cert} ${key}`);
  fs.writeFileSync(`${folder}/Caddyfile`, site.replace(/^\{\n/, "{\nadmin off\nauto_https off\n"));
  start(t, "caddy", ["run", "--config", `${folder}/Caddyfile`], {
    env: { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
  });
  return accepts(port);
}

async function startIrcServer(t, { cert, key }) {
  const [folder, port, tlsPort] = [tempFolder(t), await freePort(), await freePort()];
  // It gives up root, and must still read these.
  fs.chmodSync(folder, 0o755);
  for (const [from, to] of [
    [cert, "cert.pem"],
    [key, "key.pem"],
  ])
    fs.writeFileSync(`${folder}/${to}`, fs.readFileSync(from));
  await run(t, "openssl", [
    "genpkey",
    "-genparam",
    "-algorithm",
    "DH",
    "-pkeyopt",
    "group:ffdhe2048",
    "-out",
    `${folder}/dh.pem`,
  ]);
  fs.writeFileSync(
    `${folder}/ngircd.conf`,
    `[Global]\nName = irc.snake.test\nInfo = test\nListen = 127.0.0.1\nPorts = ${port}\nMotdPhrase = test
[Limits]\nMaxConnectionsIP = 0\nMaxNickLength = 20\nMaxPenaltyTime = 0\nPingTimeout = 5\nPongTimeout = 5
[Options]\nDNS = no\nIdent = no\nPAM = no\n[SSL]\nCertFile = ${folder}/cert.pem\nKeyFile = ${folder}/key.pem\nDHFile = ${folder}/dh.pem\nPorts = ${tlsPort}\n`,
  );
  const irc = { port, tlsPort };
  irc.start = async () => {
    irc.program = start(t, "/usr/sbin/ngircd", ["--nodaemon", "--config", `${folder}/ngircd.conf`]);
    await accepts(port);
  };
  await irc.start();
  return irc;
}

module.exports = { startForwarder, makeCertificate, accepts, startNginx, startProxy, startIrcServer };

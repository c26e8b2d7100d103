// A line with a round trip and a rate. The browser's own throttling delays requests, and charges nothing for a handshake.
const net = require("node:net");
const { sleep, undo } = require("./programs.js");

/** @typedef {{roundTripMs: number, kilobitsASecond: number}} LineSpeed */

const PACKET = { payloadBytes: 1460, headerBytes: 40 };

/**
 * One direction of the line, which all connections share. It delivers packets in the order in which they were sent.
 * @param {LineSpeed} speed
 */
function oneWay({ roundTripMs, kilobitsASecond }) {
  let busyUntil = 0;
  let delivered = Promise.resolve();
  /** @param {number} bytes @param {() => void} deliver */
  return (bytes, deliver) => {
    busyUntil = Math.max(busyUntil, performance.now()) + (8 * (bytes + PACKET.headerBytes)) / kilobitsASecond;
    const arrival = busyUntil + roundTripMs / 2;
    delivered = delivered.then(async () => {
      if (arrival > performance.now()) await sleep(arrival - performance.now());
      deliver();
    });
  };
}

/** @param {net.Socket} from @param {net.Socket} to @param {ReturnType<typeof oneWay>} send */
function carry(from, to, send) {
  from.on("data", (/** @type {Buffer} */ data) => {
    for (let start = 0; start < data.length; start += PACKET.payloadBytes) {
      const packet = data.subarray(start, start + PACKET.payloadBytes);
      send(packet.length, () => to.write(packet));
    }
  });
  from.on("close", () => send(0, () => to.end()));
}

/**
 * Returns the URL of its near end. A new connection takes a round trip, as TCP's does. There is no loss and no slow start.
 * @param {object} t @param {number} targetPort on loopback @param {LineSpeed} speed
 */
async function startSlowLine(t, targetPort, speed) {
  const [up, down] = [oneWay(speed), oneWay(speed)];
  /** @type {net.Socket[]} */
  const sockets = [];
  const server = net.createServer({ noDelay: true }, (near) => {
    const far = net.connect({ port: targetPort, host: "127.0.0.1", noDelay: true });
    // Either end may hang up while packets are on their way.
    for (const socket of [near, far]) socket.on("error", () => {});
    sockets.push(near, far);
    carry(far, near, down);
    setTimeout(() => carry(near, far, up), speed.roundTripMs);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
  undo(t, () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${/** @type {net.AddressInfo} */ (server.address()).port}/`;
}

module.exports = { startSlowLine };

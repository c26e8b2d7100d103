// An IRC server on loopback that speaks as Twitch does.
const net = require("node:net");
const readline = require("node:readline");
const { undo } = require("./programs.js");

const SUSPENDED = "@msg-id=msg_channel_suspended :tmi.twitch.tv NOTICE #snake :This channel has been suspended.";

async function startMockChat(t) {
  const mock = {
    joins: [],
    onNick: () => mock.send(":tmi.twitch.tv 001 justinfan :Welcome"),
    onJoin: (channel) => mock.send(`:justinfan!j@j JOIN ${channel}`),
    send: (line) => mock.socket.write(`${line}\r\n`),
    say: (user, text, tags = "") =>
      mock.send(`@room-id=1;${tags}user-id=${user} :viewer_${user}!u@u PRIVMSG ${mock.joins.at(-1)} :${text}`),
  };
  const listener = net.createServer((socket) => {
    mock.socket = socket;
    const lines = readline.createInterface(socket).on("error", () => {});
    lines.on("line", (line) => {
      const [command, parameter] = line.split(" ");
      if (command === "NICK") mock.onNick();
      if (command !== "JOIN") return;
      mock.joins.push(parameter);
      mock.onJoin(parameter);
    });
  });
  await new Promise((resolve) => listener.listen(0, "127.0.0.1", resolve));
  undo(t, () => listener.close());
  return Object.assign(mock, { url: `irc://127.0.0.1:${listener.address().port}` });
}

module.exports = { SUSPENDED, startMockChat };

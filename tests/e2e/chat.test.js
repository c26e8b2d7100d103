// The chat bridge against a mock that speaks as Twitch does.
const assert = require("node:assert/strict");
const { describe, it } = require("node:test");
const { untilEqual, start, run, startServer, assertFails } = require("./support/programs.js");
const { display } = require("./support/sockets.js");
const { SUSPENDED, startMockChat } = require("./support/mock-chat.js");

async function startMock(t) {
  const [mock, server] = [await startMockChat(t), await startServer(t)];
  const args = ["chat", server.url, "--irc", mock.url, "--channel", "twitch.tv/popout/Snake/chat"];
  return { mock, server, args };
}

describe("a chat like Twitch's", { concurrency: 2 }, () => {
  for (const [name, options, players] of [
    ["lets only the channel's own viewers vote", [], 2],
    ["lets a shared chat's other viewers vote where asked", ["--shared-chat"], 3],
  ]) {
    it(name, async (t) => {
      const { mock, server, args } = await startMock(t);
      const host = await display(t, server.url);
      await start(t, "crowdsnake-bots", [...args, ...options]).logs(/Reading #snake/);
      mock.say(1, "down", "source-room-id=2;");
      mock.say(2, "sí");
      mock.say(3, "\x01ACTION ⬇️\x01", "source-room-id=1;");
      mock.say(4, "l");
      mock.say(4, "d");
      await untilEqual(() => [host.players(), host.votes()], [[players], { down: players }]);
    });
  }

  it("says that the channel is suspended", async (t) => {
    const { mock, args } = await startMock(t);
    mock.onJoin = () => mock.send(SUSPENDED);
    assertFails(await run(t, "crowdsnake-bots", args), /Cannot read #snake .*: This channel has been suspended/);
  });

  it("says why the login was refused", async (t) => {
    const { mock, args } = await startMock(t);
    mock.onNick = () => mock.socket.end(":tmi.twitch.tv NOTICE * :Login authentication failed\r\n");
    assertFails(await run(t, "crowdsnake-bots", args), /Login authentication failed/);
  });

  it("reads on after other notices, and comes back after a suspension", async (t) => {
    const { mock, args } = await startMock(t);
    const bridge = start(t, "crowdsnake-bots", args);
    await bridge.logs(/Reading #snake/);
    mock.send("@msg-id=slow_on :tmi.twitch.tv NOTICE #snake :This room is now in slow mode.");
    mock.send(SUSPENDED);
    await bridge.logs(/Reconnecting to the chat: This channel has been suspended[^]*Reading #snake/);
    assert.doesNotMatch(bridge.log, /slow mode/);
  });
});

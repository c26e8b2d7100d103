// The pad and the remote in a match: names, points, ranks, picked teams and resting.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { describe, it, before, after } = require("node:test");
const { until, untilEqual, undo, tempFolder, startServer, startGame, remoteLink } = require("./support/programs.js");
const { join, display, remote } = require("./support/sockets.js");
const { launchBrowser, openPhone } = require("./support/screens.js");
const { startForwarder } = require("./support/middlemen.js");

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

const isEnabled = (phone, name) => phone.page.getByRole("button", { name, exact: true }).isEnabled();

describe("a match on the phones", { concurrency: 3 }, () => {
  it("is run from the remote to its podium, and gives the player a rank and the host the results", async (t) => {
    const file = `${tempFolder(t)}/cup.toml`;
    fs.writeFileSync(file, '[[round]]\nmode = "teams"\ntext = "Last team buys lunch."\n');
    const game = await startGame(t, ["--match", file]);
    const pad = await openPhone(t, browser, `${game.url}?team=1`);
    const phone = await openPhone(t, browser, await remoteLink(t));
    await pad.says(/Otter 1[^]*◆ Ice\s+Round 1 of 1/);
    assert.equal(await isEnabled(phone, "Download results (CSV)"), false);

    await phone.click("Introduce the final");
    await pad.says(/Last team buys lunch/);
    await phone.click("Start the final");
    await phone.click("End round");
    await pad.says(/Go!/);
    await phone.click("End it");
    await pad.says(/1st of 1\s+\+0 points/);
    await phone.click("Show the podium");
    await pad.says(/◆ Ice came (joint )?\d(st|nd), with \d+ point/);
    await pad.page.reload();
    await pad.says(/1st of 1/);
    await phone.click("Turn rankings off");
    await phone.says(/Nobody is ranked\s+Turn rankings on/);
    await until(async () => !/1st of 1/.test(await pad.text()));

    const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.click("Download results (CSV)")]);
    assert.match(fs.readFileSync(await download.path(), "utf8"), /Otter 1/);
    await phone.click("Opener 5 min");
    await phone.says(/^Podium[^]*Its standings and the players' points are dropped/);
    await phone.click("Begin Opener");
    await pad.says(/Round 1 of 4/);
  });

  it("takes its teams, round length and switches from the remote", async (t) => {
    await startGame(t);
    const link = await remoteLink(t);
    const [phone, truth] = [await openPhone(t, browser, link), await remote(t, link)];
    for (const name of ["5", "90 s", "Turn resting off", "Turn team codes on", "Party 10 min"]) await phone.click(name);
    const status = await truth.sees("status", ({ match }) => match);
    assert.deepEqual(status.choices, { match: "party", teams: 5, seconds: 90, level: "normal" });
    assert.deepEqual([status.resting_off, status.team_codes], [true, true]);
    await phone.says(/Party: round 1 of 8[^]*♥ Rose 0[^]*Every vote counts[^]*A QR code per team/);
  });

  for (const websockets of ["pass", "refuse"]) {
    it(`takes the team from the link, and keeps a later change across a reload (WebSockets ${websockets})`, async (t) => {
      const game = await startGame(t, ["--teams", 4]);
      const network = await startForwarder(t, game.port, { websockets });
      const pad = await openPhone(t, browser, `${network.url}?team=2`);
      await untilEqual(() => pad.page.innerText("#team"), "▲ Fire");
      await untilEqual(() => pad.page.url(), network.url);
      await pad.click("Change team");
      await pad.click("✚ Moss");
      await pad.says(/You are now on ✚ Moss/);
      await pad.page.reload();
      await untilEqual(() => pad.page.innerText("#team"), "✚ Moss");

      const phone = await openPhone(t, browser, await remoteLink(t));
      await phone.click("Move player 1");
      await phone.click("◆ Ice");
      await pad.says(/You are now on ◆ Ice/);
      (await remote(t, await remoteLink(t))).command("start");
      await pad.says(/◆ Ice[^]*(Get ready|Go!)/);
      assert.doesNotMatch(await pad.text(), /Change team/);
    });
  }

  it("lets a player feel their own team's food only, and tells one who rests, whom the remote removes", async (t) => {
    const { url } = await startServer(t);
    const host = await display(t, url);
    host.send({ type: "teams", count: 2 });
    const pad = await openPhone(t, browser, `${url}?team=0`);
    await pad.says(/● Sun/);
    const teammate = await join(t, url, "?team=0");
    const buzzes = await pad.countBuzzes();

    // The food is always to the right of Sun's head.
    const scores = [0, 0];
    let tick = 0;
    const clock = setInterval(() => {
      const snakes = scores.map((score, team) => ({ team, score, alive: true, velocity: [1, 0], links: [[400, 450]] }));
      host.show({ mode: "teams", tick: ++tick, snakes, food: [{ at: [900, 450], reach: 20, team: null }] });
      teammate.send("8");
    }, 100);
    undo(t, () => clearInterval(clock));
    await pad.says(/Go!/);
    await pad.hold("Left");
    scores[1]++;
    await pad.says(/● 0 ◆ 1/);
    assert.equal(await buzzes(), 0);
    scores[0]++;
    await pad.says(/● 1 ◆ 1/);
    assert.equal(await buzzes(), 1);

    const phone = await openPhone(t, browser, `${url}remote#${host.remoteKey}`);
    await pad.says(/Your vote is resting\s+Steer toward the food/);
    assert.doesNotMatch(await pad.text(), /← Left/);
    await phone.says(/1 resting[^]*Otter 1\s+● Sun · rests/);
    await phone.click("Remove all who rest");
    await phone.says(/Remove 1 resting player\?/);
    await phone.click("Remove them");
    await pad.says(/You were removed/);
    assert.equal(teammate.end, undefined);
    await phone.says(/Removed 1 resting player/);
    await phone.click("Undo");
    await pad.says(/Otter 1\s+Connected/);
  });
});

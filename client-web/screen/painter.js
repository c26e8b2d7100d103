/* global COLOURS, Cards, ChatHelp, Field, Lobby, Look, Results, Scoreboard, Sparks, TeamLobby, VoteArrows, Words */
/* global faded, matchName, numberText, t */
/* exported Painter */
"use strict";

// Lays a scene out, back to front, as display/window/painter.cpp does.
class Painter {
  /** @param {Brush} brush */
  constructor(brush) {
    this.brush = brush;
    this.sparks = new Sparks();
    this.arrows = new VoteArrows();
  }

  /** @param {Layout} layout @param {Scene} scene @param {number} seconds since the last frame */
  paint(layout, scene, seconds) {
    const { brush, sparks, arrows } = this;
    const { world } = scene;
    sparks.update(world, scene.teams, seconds);
    arrows.update(scene.teams, seconds);

    if (world.match && world.match.card) {
      Cards.draw(brush, layout.card, scene, world.match);
      if (!scene.over) this.drawSidebar(layout.sidebar, scene);
    } else if (scene.teamInvites.length > 0) {
      TeamLobby.draw(brush, layout, scene);
    } else {
      this.paintField(layout, scene);
    }
    ChatHelp.drawLines(brush, layout.chat, scene);
  }

  /** @param {Layout} layout @param {Scene} scene */
  paintField(layout, scene) {
    const { brush, sparks, arrows } = this;
    const { world } = scene;
    const frame = world.phase === "lobby" ? layout.lobby.field : layout.field;
    Field.draw(brush, frame, world);
    if (Field.isInLastSeconds(world)) this.drawLastSeconds(layout, world);
    if (world.phase !== "results") {
      sparks.draw(brush, frame);
      arrows.draw(brush, frame, world);
    }
    if (world.phase === "lobby") return Lobby.draw(brush, layout.lobby, scene);

    Scoreboard.draw(brush, layout, world, sparks.glows);
    if (!scene.over) this.drawSidebar(layout.sidebar, scene);
    if (world.phase === "countdown" || world.phase === "paused") this.drawHeadline(layout, scene);
    if (world.phase !== "results") return;
    Results.draw(brush, layout, scene);
    // A room still cheers when the round is over.
    sparks.draw(brush, frame);
  }

  /** @param {Layout} layout @param {World} world */
  drawLastSeconds(layout, world) {
    const second = Words.secondsLeft(world);
    const leftOfSecond = Look.isCalm() ? 0.5 : (world.seconds_left || 0) - Number(second) + 1;
    this.brush.text(second, layout.lastSeconds, faded(COLOURS.alarm, 0.1 + 0.2 * leftOfSecond));
  }

  /** @param {Layout["sidebar"]} places @param {MatchState} match */
  drawMatch(places, match) {
    const { brush } = this;
    brush.text(matchName(match.name), places.match, COLOURS.lime);
    brush.text(t("game.round_of", { round: match.round, rounds: match.rounds }), places.round, COLOURS.text);
    if (match.worth > 1 && !match.card) {
      brush.text(`×${numberText(match.worth)}`, places.worth, COLOURS.notice);
      brush.text(t("screen.points_noun"), places.worthNoun, COLOURS.quiet);
    }
  }

  /** @param {Layout["sidebar"]} places @param {Scene} scene */
  drawSidebar(places, scene) {
    const { brush } = this;
    if (scene.world.match) this.drawMatch(places, scene.world.match);
    brush.text(numberText(scene.players), places.players, COLOURS.text);
    brush.text(t("screen.players_noun", { count: scene.players }), places.playersNoun, COLOURS.quiet);
    brush.text(Words.state(scene), places.state, COLOURS.notice);
    if (scene.world.waiting) {
      brush.text(t("screen.waiting.count", { players: scene.world.waiting }), places.waiting, COLOURS.notice);
      brush.text(t(scene.host ? "screen.waiting.key" : "screen.waiting.ask"), places.howToAdmit, COLOURS.text);
    }
    if (!scene.invite) return;
    brush.text(Words.shortInvitation(scene), places.invitation, COLOURS.text);
    brush.qrCode(scene.invite.modules, places.qr);
    brush.text(scene.invite.address, places.address, COLOURS.quiet);
  }

  /** @param {Layout} layout @param {Scene} scene */
  drawHeadline(layout, scene) {
    const { brush } = this;
    const isPaused = scene.world.phase === "paused";
    const countdown = scene.world.snakes.length > 1 ? layout.teamsCountdown : layout.countdown;
    const places = isPaused ? layout.pause : countdown;
    if (isPaused) brush.box(layout.field, faded(COLOURS.night, 0.55));
    brush.text(Words.headline(scene.world), places.headline, COLOURS.text);
    brush.text(Words.subline(scene), places.subline, isPaused ? COLOURS.quiet : COLOURS.text);
    if (!isPaused) brush.text(Words.twists(scene.world), countdown.twists, COLOURS.gold);
  }
}

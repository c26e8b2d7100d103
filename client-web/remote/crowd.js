/* global DIRECTIONS, TEAMS, SteadyList, ask, askWhich, byId, setEnabled, setText, steadyButtons, teamName */
/* global factsText, isolated, listText, percentText, playerName, playerNumberIn, t */
/* exported Crowd */
"use strict";

// As many as the server lists.
const MOST_ROWS = { addresses: 5, waves: 5, roster: 60, found: 20, removals: 10, worst: 10 };

// Who is in the room, who waits and who was removed, with what the host can do about each.
class Crowd {
  /** @param {SendCommand} send */
  constructor(send) {
    this.send = send;
    const remove = t("remote.list.remove");
    this.addresses = new SteadyList(byId("addresses"), remove, MOST_ROWS.addresses);
    this.waves = new SteadyList(byId("waves"), remove, MOST_ROWS.waves);
    this.players = new SteadyList(byId("players"), remove, MOST_ROWS.roster);
    this.removals = new SteadyList(byId("removals"), t("remote.removed.readmit"), MOST_ROWS.removals);
    this.worst = new SteadyList(byId("worst"), remove, MOST_ROWS.worst);
    this.playersTitle = "";
    this.dismissedRemoval = 0;

    setText("worst-title", t("remote.worst.title", { percent: percentText(-100) }));
    setText("players-title", t("remote.players.all"));
    byId("admit").onclick = () => send(t("remote.waiting.admit"), { name: "admit" });
    byId("readmit").onclick = () => send(t("remote.removed.readmit_all"), { name: "readmit" });
    byId("lock-too").onclick = () => send(t("remote.command.lock"), { name: "lock" });
    byId("find").onsubmit = (event) => {
      event.preventDefault();
      const field = /** @type {HTMLInputElement} */ (byId("number"));
      send(t("remote.players.find"), { name: "find", client: playerNumberIn(field.value) });
      // That puts a phone's keyboard away, which would hide the answer.
      byId("find-player").focus();
    };
  }

  /** @param {RoomInfo} room @param {number} teams @param {boolean} betweenRounds */
  show(room, teams, betweenRounds) {
    const busiest = room.addresses.slice(0, MOST_ROWS.addresses);
    this.addresses.show(busiest.map((listed) => this.addressEntry(listed, room)));
    this.waves.show(room.waves.map((wave) => this.waveEntry(wave, room)));
    this.removals.show(room.removals.map((removal) => this.removalEntry(removal)));
    this.worst.show(room.worst.map((voter) => this.poorVoterEntry(voter, teams)));
    this.showResting(room, betweenRounds);
    this.showPlayers(room, teams);
    this.showWaiting(room);
    this.showLatestRemoval(room);
  }

  /** @param {RoomInfo} room @param {boolean} betweenRounds */
  showResting(room, betweenRounds) {
    const count = room.resting;
    setText("rest-count", t(betweenRounds ? "remote.worst.would_rest" : "remote.worst.resting", { count }));
    setEnabled(byId("remove-resting"), count > 0);
    const question = {
      title: t("remote.ask.resting.title", { count }),
      text: `${shareOf(count, room)} ${t("remote.ask.resting.text")}`,
      answer: t("remote.ask.remove_them"),
    };
    const remove = () => this.send(t("remote.worst.remove"), { name: "remove", resting: true });
    byId("remove-resting").onclick = () => ask(question, remove);
  }

  /** @param {RoomInfo} room @param {number} teams */
  showPlayers(room, teams) {
    const number = String(room.find);
    let title = t("remote.players.all");
    if (!room.roster) title = room.find === null ? t("remote.players.newest") : t("remote.players.from", { number });
    if (title !== this.playersTitle) this.players.restart(room.roster ? MOST_ROWS.roster : MOST_ROWS.found);
    this.playersTitle = title;
    const missing = !room.roster && room.find !== null && !room.found.some(({ client }) => client === room.find);
    setText("players-title", missing ? t("remote.players.missing", { number }) : title);
    byId("find").hidden = room.roster !== null;
    this.players.show((room.roster || room.found).map((player) => this.playerEntry(player, teams)));
  }

  /** @param {RoomInfo} room */
  showWaiting(room) {
    const addresses = room.addresses.filter(({ waiting }) => waiting > 0).map(({ address }) => address);
    byId("waiting").hidden = room.waiting === 0;
    setText("waiting-text", t("remote.waiting.text", { count: room.waiting, addresses: listText(addresses) }));
  }

  /** @param {RoomInfo} room */
  showLatestRemoval(room) {
    const latest = room.removals[room.removals.length - 1];
    byId("removed").hidden = !latest || latest.removal === this.dismissedRemoval;
    if (!latest) return;
    const entry = this.removalEntry(latest);
    let outlook = removalKind(latest) === "address" ? "banned" : "open";
    if (room.locked) outlook = "locked";
    const total = t("remote.removed.total", { count: room.removed });
    setText("removed-text", `${removalText(latest, "done")} ${total} ${t(`remote.removed.outlook.${outlook}`)}`);
    byId("lock-too").hidden = room.locked;
    byId("undo").dataset.about = entry.key;
    byId("undo").onclick = entry.act;
    byId("dismiss").onclick = () => {
      this.dismissedRemoval = latest.removal;
      byId("removed").hidden = true;
      steadyButtons();
    };
  }

  /** @param {ListedPlayer} player @param {number} teams @returns {ListEntry} */
  playerEntry(player, teams) {
    const { client, name, team, vote, address } = player;
    const way = DIRECTIONS.find((direction) => direction.name === vote);
    // As text, since the number in a name has no commas.
    const number = String(client);
    const label = t("remote.players.remove", { number });
    const move = { label: t("remote.players.move", { number }), act: () => this.askForTeam(player, teams) };
    return {
      key: number,
      label,
      title: `${playerName(name)} ${way ? way.arrow : ""}`,
      detail: factsText([teams > 1 ? teamName(team) : "", address]),
      act: () => this.send(label, { name: "remove", client }),
      move: teams > 1 ? move : undefined,
    };
  }

  /** @param {ListedPlayer} player @param {number} teams */
  askForTeam({ client, name, team: own }, teams) {
    const title = t("remote.ask.move.title", { name: playerName(name) });
    const choices = TEAMS.slice(0, teams).map((_, team) => ({
      label: teamName(team),
      act: () => this.send(title, { name: "move", client, team }),
    }));
    choices.splice(own, 1);
    askWhich({ title, text: t("remote.ask.move.text", { team: teamName(own) }) }, choices);
  }

  /** @param {PoorVoter} voter @param {number} teams @returns {ListEntry} */
  poorVoterEntry({ client, name, team, record, resting }, teams) {
    const label = t("remote.list.remove_named", { name: playerName(name) });
    return {
      key: String(client),
      label,
      title: playerName(name),
      detail: factsText([teams > 1 ? teamName(team) : "", resting ? t("remote.worst.rests") : "", percentText(record)]),
      act: () => this.send(label, { name: "remove", client }),
    };
  }

  /** @param {ListedAddress} listed @param {RoomInfo} room @returns {ListEntry} */
  addressEntry({ address, players, watchers, waiting }, room) {
    const counts = [t("setup.players", { count: players })];
    if (watchers > 0) counts.push(t("remote.count.watching", { count: watchers }));
    if (waiting > 0) counts.push(t("remote.count.waiting", { count: waiting }));
    const label = t("remote.list.remove_named", { name: address });
    const remove = () => this.send(label, { name: "remove", address });
    const question = {
      title: t("remote.ask.address.title", { address }),
      text: `${shareOf(players, room)} ${t("remote.ask.address.text")}`,
      answer: t("remote.ask.address.answer"),
    };
    const alone = players === 1 && watchers + waiting === 0;
    return {
      key: address,
      label,
      title: isolated(address),
      detail: factsText(counts),
      act: alone ? remove : () => ask(question, remove),
    };
  }

  /** @param {Wave} listed @param {RoomInfo} room @returns {ListEntry} */
  waveEntry({ wave, address, players, first, last, seconds }, room) {
    const range = { first: String(first), last: String(last) };
    const label = t("remote.waves.remove", range);
    const question = {
      title: t("remote.ask.wave.title", { count: players }),
      text: `${shareOf(players, room)} ${t("remote.ask.wave.text", { address })}`,
      answer: t("remote.ask.remove_them"),
    };
    return {
      key: String(wave),
      label,
      title: t("remote.waves.size", { count: players, seconds: Math.max(Math.round(seconds), 1) }),
      detail: factsText([t("remote.waves.range", range), address]),
      act: () => ask(question, () => this.send(label, { name: "remove", wave })),
    };
  }

  /** @param {Removal} listed @returns {ListEntry} */
  removalEntry(listed) {
    const name = removalText(listed, "name");
    return {
      key: String(listed.removal),
      label: t("remote.removed.readmit_named", { name }),
      title: name,
      detail: t("remote.removed.detail"),
      act: () => this.send(t("remote.removed.undo"), { name: "readmit", removal: listed.removal }),
    };
  }
}

/** @param {number} players @param {RoomInfo} room */
function shareOf(players, room) {
  return t("remote.ask.share", { some: players, count: room.players });
}

/** @param {Removal} removal */
function removalKind({ client, wave, resting }) {
  if (client !== null) return "player";
  if (resting) return "resting";
  return wave === null ? "address" : "wave";
}

/** @param {Removal} removal @param {"name" | "done"} form a name for those removed, or a sentence */
function removalText(removal, form) {
  const values = { count: removal.players, number: String(removal.client), address: String(removal.address) };
  return t(`remote.removed.${removalKind(removal)}.${form}`, values);
}

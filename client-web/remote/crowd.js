/* global DIRECTIONS, TEAMS, SteadyList, ask, askWhich, byId, plural, setEnabled, setText, steadyButtons, teamName */
/* exported Crowd */
"use strict";

// As many as the server lists.
const MOST_ROWS = { addresses: 5, waves: 5, roster: 60, found: 20, removals: 10, worst: 10 };

// Who is in the room, who waits and who was removed, with what the host can do about each.
class Crowd {
  /** @param {SendCommand} send */
  constructor(send) {
    this.send = send;
    this.addresses = new SteadyList(byId("addresses"), "Remove", MOST_ROWS.addresses);
    this.waves = new SteadyList(byId("waves"), "Remove", MOST_ROWS.waves);
    this.players = new SteadyList(byId("players"), "Remove", MOST_ROWS.roster);
    this.removals = new SteadyList(byId("removals"), "Let back", MOST_ROWS.removals);
    this.worst = new SteadyList(byId("worst"), "Remove", MOST_ROWS.worst);
    this.playersTitle = "";
    this.dismissedRemoval = 0;

    byId("admit").onclick = () => send("Let them in", { name: "admit" });
    byId("readmit").onclick = () => send("Let them back", { name: "readmit" });
    byId("lock-too").onclick = () => send("Lock", { name: "lock" });
    byId("find").onsubmit = (event) => {
      event.preventDefault();
      const field = /** @type {HTMLInputElement} */ (byId("number"));
      const [digits] = /\d{1,9}/.exec(field.value.normalize("NFKC")) || [];
      send("Find", { name: "find", client: Number(digits) || undefined });
      field.blur();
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
    const count = room.resting.toLocaleString("en");
    setText("rest-count", betweenRounds ? `${count} would rest` : `${count} resting`);
    setEnabled(byId("remove-resting"), room.resting > 0);
    const question = {
      title: `Remove ${plural(room.resting, "resting player")}?`,
      text: `${shareOf(room.resting, room)} Some may only be lost. You can undo it.`,
      answer: "Remove them",
    };
    const remove = () => this.send("Remove all who rest", { name: "remove", resting: true });
    byId("remove-resting").onclick = () => ask(question, remove);
  }

  /** @param {RoomInfo} room @param {number} teams */
  showPlayers(room, teams) {
    let title = "Players";
    if (!room.roster) title = room.find === null ? "Newest players" : `Players from #${room.find} on`;
    if (title !== this.playersTitle) this.players.restart(room.roster ? MOST_ROWS.roster : MOST_ROWS.found);
    this.playersTitle = title;
    const missing = !room.roster && room.find !== null && !room.found.some(({ client }) => client === room.find);
    setText("players-title", missing ? `#${room.find} is not here. The next ones:` : title);
    byId("find").hidden = room.roster !== null;
    this.players.show((room.roster || room.found).map((player) => this.playerEntry(player, teams)));
  }

  /** @param {RoomInfo} room */
  showWaiting(room) {
    const addresses = room.addresses.filter(({ waiting }) => waiting > 0).map(({ address }) => address);
    byId("waiting").hidden = room.waiting === 0;
    setText(
      "waiting-text",
      `${plural(room.waiting, "player")} waiting at ${addresses.join(", ")}: an address has four votes.`,
    );
  }

  /** @param {RoomInfo} room */
  showLatestRemoval(room) {
    const latest = room.removals[room.removals.length - 1];
    byId("removed").hidden = !latest || latest.removal === this.dismissedRemoval;
    if (!latest) return;
    const entry = this.removalEntry(latest);
    let outlook = "Only a lock keeps them from joining afresh.";
    if (latest.address !== null && latest.wave === null && latest.client === null) outlook = "That address is banned.";
    if (room.locked) outlook = "The room is locked.";
    setText("removed-text", `Removed ${entry.name}. In all, ${room.removed} removed. ${outlook}`);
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
    return {
      key: String(client),
      name: `player ${client}`,
      title: `${name} ${way ? way.arrow : ""}`,
      detail: teams > 1 ? `${teamName(team)} · ${address}` : address,
      act: () => this.send(`Remove player ${client}`, { name: "remove", client }),
      move: teams > 1 ? () => this.askForTeam(player, teams) : undefined,
    };
  }

  /** @param {ListedPlayer} player @param {number} teams */
  askForTeam({ client, name, team: own }, teams) {
    const choices = TEAMS.slice(0, teams).map((_, team) => ({
      label: teamName(team),
      act: () => this.send(`Move ${name}`, { name: "move", client, team }),
    }));
    choices.splice(own, 1);
    askWhich({ title: `Move ${name}`, text: `From ${teamName(own)} to:` }, choices);
  }

  /** @param {PoorVoter} voter @param {number} teams @returns {ListEntry} */
  poorVoterEntry({ client, name, team, record, resting }, teams) {
    const facts = [teams > 1 && teamName(team), resting && "rests", `${record}%`.replace("-", "−")];
    return {
      key: String(client),
      name,
      title: name,
      detail: facts.filter(Boolean).join(" · "),
      act: () => this.send(`Remove ${name}`, { name: "remove", client }),
    };
  }

  /** @param {ListedAddress} listed @param {RoomInfo} room @returns {ListEntry} */
  addressEntry({ address, players, watchers, waiting }, room) {
    const counts = [plural(players, "player")];
    if (watchers > 0) counts.push(`${watchers} watching`);
    if (waiting > 0) counts.push(`${waiting} waiting`);
    const remove = () => this.send(`Remove ${address}`, { name: "remove", address });
    const question = {
      title: `Remove everyone at ${address}?`,
      text: `${shareOf(players, room)} Nobody can join or watch from this address until you undo it.`,
      answer: "Remove and ban",
    };
    const alone = players === 1 && watchers + waiting === 0;
    return {
      key: address,
      name: address,
      title: address,
      detail: counts.join(" · "),
      act: alone ? remove : () => ask(question, remove),
    };
  }

  /** @param {Wave} listed @param {RoomInfo} room @returns {ListEntry} */
  waveEntry({ wave, address, players, first, last, seconds }, room) {
    const name = `players ${first} to ${last}`;
    const question = {
      title: `Remove these ${players} players?`,
      text: `${shareOf(players, room)} It may be a flood, or a hall that came at once. Others at ${address} stay.`,
      answer: "Remove them",
    };
    return {
      key: String(wave),
      name,
      title: `${plural(players, "player")} in ${Math.max(Math.round(seconds), 1)} s`,
      detail: `#${first} to #${last} · ${address}`,
      act: () => ask(question, () => this.send(`Remove ${name}`, { name: "remove", wave })),
    };
  }

  /** @param {Removal} listed @returns {ListEntry} */
  removalEntry({ removal, client, address, wave, resting, players }) {
    let name = `${plural(players, "player")} at ${address}`;
    if (wave !== null) name = `a rush of ${plural(players, "player")}`;
    if (resting) name = plural(players, "resting player");
    if (client !== null) name = `player #${client}`;
    return {
      key: String(removal),
      name,
      title: name,
      detail: "removed",
      act: () => this.send("Undo", { name: "readmit", removal }),
    };
  }
}

/** @param {number} players @param {RoomInfo} room */
function shareOf(players, room) {
  return `That is ${players.toLocaleString("en")} of the room's ${plural(room.players, "player")}.`;
}

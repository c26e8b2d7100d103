/* global TEAMS, DIRECTIONS, byId, setText, plural, keepConnected */
"use strict";

{
  /** @type {Record<string, string>} */
  const TROUBLES = {
    bad_key: "This link's key is wrong. Run “crowdsnake remote” and scan its code.",
    no_room: "This room is not open. Start the game, and this page connects.",
  };
  const PHASES = {
    waiting: "No display",
    lobby: "Lobby",
    countdown: "Countdown",
    playing: "Playing",
    paused: "Paused",
    results: "Results",
  };
  const controls = /** @type {HTMLFieldSetElement} */ (byId("controls"));

  /** @type {Status} */
  let status = { type: "status", phase: "waiting" };
  /** @type {RoomInfo | null} */
  let room = null;

  /** @param {string} name @param {object} [more] */
  const command = (name, more) => {
    setText("problem", "");
    send(Object.assign({ type: "command", name }, more));
  };

  /** @param {HTMLElement} button @param {boolean} enabled @param {boolean} [pressed] */
  const setButton = (button, enabled, pressed) => {
    /** @type {HTMLButtonElement} */ (button).disabled = !enabled;
    if (pressed !== undefined) button.setAttribute("aria-pressed", String(pressed));
  };

  /** @param {string} id */
  const choicesOf = (id) => Array.from(byId(id).querySelectorAll("button"));

  // A row keeps its element and its order, so that a tap never lands on someone who has just been sorted there.
  /** @param {HTMLElement} list @param {{key: string, text: string, remove: () => void}[]} entries */
  const showList = (list, entries) => {
    const rows = new Map(Array.from(list.querySelectorAll("li"), (row) => [row.dataset.key, row]));
    for (const entry of entries) {
      const row = rows.get(entry.key) || list.appendChild(document.createElement("li"));
      if (!rows.delete(entry.key)) {
        row.dataset.key = entry.key;
        row.append(
          document.createElement("span"),
          Object.assign(document.createElement("button"), { textContent: "Remove" }),
        );
        row.children[1].setAttribute("aria-label", `Remove ${entry.key}`);
      }
      row.children[0].textContent = entry.text;
      /** @type {HTMLElement} */ (row.children[1]).onclick = entry.remove;
    }
    rows.forEach((row) => row.remove());
  };

  /** @param {RoomInfo} info */
  const showCrowd = (info) => {
    showList(
      byId("addresses"),
      info.addresses.map(({ address, players }) => ({
        key: address,
        text: `${address} · ${plural(players, "player")}`,
        remove: () => {
          const mayBeTheHall = players >= 10 && players > info.players / 2;
          if (!mayBeTheHall || confirm(`Most of the room shares this address. Remove all ${players}?`))
            command("remove", { address });
        },
      })),
    );
    byId("roster-title").hidden = !info.roster;
    showList(
      byId("roster"),
      (info.roster || []).map(({ client, team, vote }) => {
        const side = status.mode === "teams" ? `${TEAMS[team].emblem} ${TEAMS[team].name} ` : "";
        const way = DIRECTIONS.find((direction) => direction.name === vote);
        return {
          key: `player ${client}`,
          text: `${side}#${client} ${way ? way.arrow : ""}`,
          remove: () => command("remove", { client }),
        };
      }),
    );
    byId("removed").hidden = info.removed === 0;
    byId("lock-too").hidden = info.locked;
    setText(
      "removed-text",
      `${info.removed} removed. ${info.locked ? "The room is locked." : "Only a lock keeps them from joining afresh."}`,
    );
  };

  /** @param {RoomInfo} info */
  const show = (info) => {
    const phase = status.phase;
    const between = phase === "lobby" || phase === "results";
    const scores = phase === "lobby" ? [] : status.scores || [];
    controls.disabled = false;
    setText("phase", `${PHASES[phase]} ${scores.join(" : ")}`.trim());
    setText(
      "counts",
      `${plural(info.players, "player")} · ${info.voters.toLocaleString("en")} voting · ${info.watchers} watching`,
    );
    setText("code", info.code || "");
    setButton(byId("start"), between);
    setButton(byId("pause"), phase === "playing" || phase === "countdown");
    setButton(byId("reset"), phase !== "waiting");
    byId("pause").hidden = phase === "paused";
    byId("resume").hidden = phase !== "paused";
    for (const button of choicesOf("mode")) setButton(button, between, button.textContent === status.mode);
    for (const button of choicesOf("pace")) setButton(button, between, button.textContent === info.pace);
    setButton(byId("lock"), true, info.locked);
    setButton(byId("hide"), phase !== "waiting", info.join_hidden);
    showCrowd(info);
  };

  const send = keepConnected("ws/remote", {
    hello: { type: "hello", key: location.hash.slice(1) },
    received: (message) => {
      if (controls.disabled) setText("problem", "");
      if (message.type === "room") room = message;
      if (message.type === "status") status = message;
      if (message.type === "error") setText("problem", message.message);
      if (room) show(room);
    },
    lost: (cause) => {
      controls.disabled = true;
      setText("phase", cause ? "Not connected" : "Reconnecting");
      setText("problem", TROUBLES[cause] || "");
    },
  });

  for (const name of ["start", "pause", "resume", "reset", "readmit"]) byId(name).onclick = () => command(name);
  for (const name of ["mode", "pace"]) {
    for (const button of choicesOf(name)) button.onclick = () => command(name, { value: button.textContent });
  }
  byId("lock").onclick = () => command(room && room.locked ? "unlock" : "lock");
  byId("lock-too").onclick = () => command("lock");
  byId("hide").onclick = () => command(room && room.join_hidden ? "show" : "hide");
  addEventListener("hashchange", () => location.reload());
}

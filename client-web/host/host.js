/* global Keyring, SERVER_ROOT, Sounds, Stage, baseOf, checkPass, checkRoom, codeInPath, hideCard, ignoreSecondClicks */
/* global currentKeys, openRoom, readLink, recall, remember, setFullScreen, showCard, takeFragment, toast, wordsFor */
"use strict";

// The way from a link to the stage.
{
  const ASK_AGAIN_MS = 3000;
  const WELCOME = {
    title: "Host a game",
    text: "Put this window on the projector. It fills the screen with a QR code, and every phone that scans it is a vote.",
  };
  const keyring = new Keyring();
  const sounds = new Sounds();
  /** @type {Stage | null} */
  let stage = null;
  // Counts the links that were opened, so that a slow answer about one does not cover the next.
  let visit = 0;

  /** @param {string} refusal */
  const isPassing = (refusal) => refusal === "unreachable" || refusal === "too_fast";

  // Asks until the server gives a verdict. After a newer link it never returns.
  /** @template {{refusal: string}} T @param {() => Promise<T>} question @returns {Promise<T>} */
  const verdictOn = (question) =>
    new Promise((resolve) => {
      const askedIn = visit;
      const attempt = async () => {
        const answer = await question();
        if (askedIn !== visit) return;
        if (!isPassing(answer.refusal)) return resolve(answer);
        if (!stage) showCard(wordsFor(answer.refusal, ""), []);
        setTimeout(attempt, ASK_AGAIN_MS);
      };
      attempt();
    });

  // A page has one stage in its life.
  const startAfresh = () => {
    const wasStage = stage !== null;
    history.replaceState(null, "", `${SERVER_ROOT.href}host`);
    if (wasStage) location.reload();
    else welcome();
  };

  /** @param {string} trouble */
  const showRoomTrouble = (trouble, reason = "") => {
    setFullScreen(false);
    showCard(wordsFor(trouble, reason), [{ label: "Host a game", act: startAfresh, look: "strong" }]);
  };

  /** @param {string} code */
  const showStageAddress = (code) => history.replaceState({ stage: true }, "", `${baseOf(code)}host`);

  /** @param {RoomKeys} room */
  const enter = (room) => {
    keyring.keepRoom(room);
    showStageAddress(room.code);
    hideCard();
    if (stage) stage.room.useKeys(room);
    else stage = new Stage(room, { keyring, sounds, shut: showRoomTrouble, reopened: hideCard });
  };

  // Browsers grant both only during a click.
  const takeOverProjector = () => {
    sounds.unlock();
    return setFullScreen(true);
  };

  /** @param {string} refusal @param {string} pass */
  const troubleWithPass = (refusal, pass) => {
    if (refusal !== "bad_key") return refusal;
    return pass ? "wrong_link" : "no_link";
  };

  /** @param {string} pass */
  const hostNewRoom = async (pass) => {
    const filling = takeOverProjector();
    showCard({ title: "Opening a room…", text: "" }, []);
    const askedIn = visit;
    const { refusal, reason, room } = await openRoom(pass);
    if (askedIn !== visit) return;
    if (!refusal) return enter(room);
    // The refusal may be quicker than the window.
    filling.then(() => setFullScreen(false));
    const words = wordsFor(troubleWithPass(refusal, pass), reason);
    // It takes another click to fill the screen, so this request is not repeated by itself.
    words.text = words.text.replace(" This page keeps trying.", "");
    showCard(words, [
      { label: "Try again", act: () => hostNewRoom(pass), look: "strong" },
      { label: "Back", act: welcome },
    ]);
  };

  // A stored pass that has ended does not keep its holder from a server where anyone may host.
  const findPass = async () => {
    const pass = keyring.pass;
    const { refusal, reason } = await verdictOn(() => checkPass(pass));
    if (refusal && pass && !(await verdictOn(() => checkPass(""))).refusal) return { pass: "", trouble: "", reason };
    return { pass, trouble: troubleWithPass(refusal, pass), reason };
  };

  const findLastRoom = async () => {
    const [last] = keyring.rooms;
    if (!last) return null;
    const { refusal, room } = await verdictOn(() => checkRoom(last));
    if (refusal) keyring.forgetRoom(last.code);
    return refusal ? null : room;
  };

  const forget = () => {
    keyring.forgetAll();
    welcome();
  };

  const welcome = async () => {
    const [{ pass, trouble, reason }, last] = await Promise.all([findPass(), findLastRoom()]);
    /** @type {Choice[]} */
    const choices = [];
    if (last) {
      const act = () => {
        takeOverProjector();
        enter(last);
      };
      choices.push({ label: last.code ? `Return to room ${last.code}` : "Return to your room", act, look: "strong" });
    }
    if (!trouble && last) choices.push({ label: "Open a new room", act: () => hostNewRoom(pass) });
    if (!trouble && !last) choices.push({ label: "Open a room", act: () => hostNewRoom(pass), look: "strong" });
    if (keyring.pass || last) choices.push({ label: "Forget my link on this computer", act: forget });
    if (choices.length === 0)
      choices.push({ label: "Join a game instead", act: () => location.assign(SERVER_ROOT.href) });
    showCard(trouble && !(last && trouble === "no_link") ? wordsFor(trouble, reason) : WELCOME, choices);
  };

  const goOnWithoutLink = () => {
    const code = codeInPath();
    const room = keyring.room(code);
    const wasStage = Boolean(code || (history.state && history.state.stage));
    if (!wasStage) welcome();
    else if (room) enter(room);
    else showRoomTrouble("no_key");
  };

  /** @param {string} trouble @param {string} reason */
  const refuseLink = (trouble, reason) => {
    const words = wordsFor(trouble, reason);
    if (stage && stage.room.connection.online) return toast(`${words.title}. This room goes on.`);
    /** @type {Choice[]} */
    const choices = [];
    if (keyring.pass || keyring.rooms.length > 0)
      choices.push({ label: "Use the link that this browser has kept", act: startAfresh, look: "strong" });
    showCard(words, choices);
  };

  /** @param {string} pass */
  const acceptPass = (pass) => {
    keyring.keepPass(pass);
    if (stage && stage.room.connection.online) toast("The host link is kept for your next room.");
    else startAfresh();
  };

  // The owner key comes last in a link, so it may be cut off where the rest is good.
  /** @param {RoomKeys} room */
  const acceptRoom = async (room) => {
    const { refusal } = await verdictOn(() => currentKeys(room));
    const { ownerKey } = refusal ? keyring.room(room.code) || { ownerKey: "" } : room;
    enter(Object.assign({}, room, { ownerKey }));
  };

  // Until the server has judged it, a link waits in the tab, so that a reload on a dead network does not lose it.
  /** @param {string} fragment */
  const follow = async (fragment) => {
    remember("sessionStorage", "link", fragment);
    const { pass, room } = readLink(fragment, codeInPath());
    /** @type {{refusal: string, reason: string, room?: RoomKeys}} */
    let answer = { refusal: "cut_off", reason: "" };
    if (pass) answer = await verdictOn(() => checkPass(pass));
    if (room) answer = await verdictOn(() => checkRoom(room));
    remember("sessionStorage", "link", "");
    if (answer.refusal) refuseLink(pass ? troubleWithPass(answer.refusal, pass) : answer.refusal, answer.reason);
    else if (answer.room) acceptRoom(answer.room);
    else if (pass) acceptPass(pass);
  };

  /** @param {string} fragment */
  const arrive = (fragment) => {
    visit++;
    if (!stage) showCard({ title: "Connecting…", text: "" }, []);
    if (fragment) follow(fragment);
    else goOnWithoutLink();
  };

  // Also comes before the `hashchange` of a pasted link. Going back must not move the page from its room's base.
  addEventListener("popstate", () => {
    const fragment = takeFragment();
    if (stage) showStageAddress(stage.room.keys.code);
    if (fragment) arrive(fragment);
  });
  ignoreSecondClicks();
  arrive(takeFragment() || recall("sessionStorage", "link"));
}

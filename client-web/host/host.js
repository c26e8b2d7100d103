/* global HostLanguage, t */
/* global Keyring, SERVER_ROOT, Sounds, Stage, baseOf, checkPass, checkRoom, codeInPath, hideCard, ignoreSecondClicks */
/* global currentKeys, openRoom, readLink, recall, remember, setFullScreen, showCard, takeFragment, toast, wordsFor */
"use strict";

// The way from a link to the stage.
{
  const ASK_AGAIN_MS = 3000;
  const keyring = new Keyring();
  const sounds = new Sounds();
  /** @type {Stage | null} */
  let stage = null;
  const language = new HostLanguage(() => stage && stage.reword());
  // Counts the links that were opened, so that a slow answer about one does not cover the next.
  let visit = 0;

  /** @param {string} refusal */
  const isPassing = (refusal) => refusal === "unreachable" || refusal === "too_fast";

  /** @param {string} refusal */
  const showStillTrying = (refusal) => {
    const { title, text } = wordsFor(refusal);
    showCard({ title, text: `${text}\n${t("stage.card.keeps_trying")}` }, []);
  };

  // Asks until the server gives a verdict. After a newer link it never returns.
  /** @template {{refusal: string}} T @param {() => Promise<T>} question @returns {Promise<T>} */
  const verdictOn = (question) =>
    new Promise((resolve) => {
      const askedIn = visit;
      const attempt = async () => {
        const answer = await question();
        if (askedIn !== visit) return;
        if (!isPassing(answer.refusal)) return resolve(answer);
        if (!stage) showStillTrying(answer.refusal);
        setTimeout(attempt, ASK_AGAIN_MS);
      };
      attempt();
    });

  // A page has one stage in its life.
  const startAfresh = () => {
    const wasStage = stage !== null;
    history.replaceState(null, "", `${SERVER_ROOT.href}host${language.query}`);
    if (wasStage) location.reload();
    else welcome();
  };

  /** @param {string} trouble */
  const showRoomTrouble = (trouble) => {
    setFullScreen(false);
    showCard(wordsFor(trouble), [{ label: t("stage.card.host"), act: startAfresh, look: "strong" }]);
  };

  /** @param {string} code */
  const showStageAddress = (code) => history.replaceState({ stage: true }, "", `${baseOf(code)}host${language.query}`);

  /** @param {RoomKeys} room */
  const enter = (room) => {
    keyring.keepRoom(room);
    showStageAddress(room.code);
    hideCard();
    if (stage) stage.room.useKeys(room);
    else stage = new Stage(room, { keyring, sounds, language, shut: showRoomTrouble, reopened: hideCard });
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
    showCard({ title: t("stage.card.opening"), text: "" }, []);
    const askedIn = visit;
    const { refusal, room } = await openRoom(pass);
    if (askedIn !== visit) return;
    if (!refusal) return enter(room);
    // The refusal may be quicker than the window.
    filling.then(() => setFullScreen(false));
    // It takes another click to fill the screen, so this request is not repeated by itself.
    showCard(wordsFor(troubleWithPass(refusal, pass)), [
      { label: t("stage.card.try_again"), act: () => hostNewRoom(pass), look: "strong" },
      { label: t("stage.card.back"), act: welcome },
    ]);
  };

  // A stored pass that has ended does not keep its holder from a server where anyone may host.
  const findPass = async () => {
    const pass = keyring.pass;
    const { refusal } = await verdictOn(() => checkPass(pass));
    if (refusal && pass && !(await verdictOn(() => checkPass(""))).refusal) return { pass: "", trouble: "" };
    return { pass, trouble: troubleWithPass(refusal, pass) };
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
    const [{ pass, trouble }, last] = await Promise.all([findPass(), findLastRoom()]);
    /** @type {Choice[]} */
    const choices = [];
    if (last) {
      const act = () => {
        takeOverProjector();
        enter(last);
      };
      const label = last.code ? t("stage.card.return_to_code", { code: last.code }) : t("stage.card.return");
      choices.push({ label, act, look: "strong" });
    }
    if (!trouble && last) choices.push({ label: t("stage.card.open_new"), act: () => hostNewRoom(pass) });
    if (!trouble && !last) choices.push({ label: t("stage.card.open"), act: () => hostNewRoom(pass), look: "strong" });
    if (keyring.pass || last) choices.push({ label: t("stage.card.forget"), act: forget });
    if (choices.length === 0)
      choices.push({ label: t("stage.card.join"), act: () => location.assign(SERVER_ROOT.href + language.query) });
    const greeting = { title: t("stage.card.host"), text: t("stage.card.welcome") };
    showCard(trouble && !(last && trouble === "no_link") ? wordsFor(trouble) : greeting, choices);
  };

  const goOnWithoutLink = () => {
    const code = codeInPath();
    const room = keyring.room(code);
    const wasStage = Boolean(code || (history.state && history.state.stage));
    if (!wasStage) welcome();
    else if (room) enter(room);
    else showRoomTrouble("no_key");
  };

  /** @param {string} trouble */
  const refuseLink = (trouble) => {
    const words = wordsFor(trouble);
    if (stage && stage.room.connection.online) return toast(t("stage.toast.room_goes_on", { trouble: words.title }));
    /** @type {Choice[]} */
    const choices = [];
    if (keyring.pass || keyring.rooms.length > 0)
      choices.push({ label: t("stage.card.use_kept"), act: startAfresh, look: "strong" });
    showCard(words, choices);
  };

  /** @param {string} pass */
  const acceptPass = (pass) => {
    keyring.keepPass(pass);
    if (stage && stage.room.connection.online) toast(t("stage.toast.link_kept"));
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
    /** @type {{refusal: string, room?: RoomKeys}} */
    let answer = { refusal: "cut_off" };
    if (pass) answer = await verdictOn(() => checkPass(pass));
    if (room) answer = await verdictOn(() => checkRoom(room));
    remember("sessionStorage", "link", "");
    if (answer.refusal) refuseLink(pass ? troubleWithPass(answer.refusal, pass) : answer.refusal);
    else if (answer.room) acceptRoom(answer.room);
    else if (pass) acceptPass(pass);
  };

  /** @param {string} fragment */
  const arrive = (fragment) => {
    visit++;
    if (!stage) showCard({ title: t("stage.card.connecting"), text: "" }, []);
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

/* global Language, buttonFor, dialog, t */
/* exported offerLanguages */
"use strict";

function languageTags() {
  const prefix = "languages.";
  const keys = Array.from(Language.texts.keys()).filter((key) => key.startsWith(prefix));
  return keys.map((key) => key.slice(prefix.length));
}

// Each language is under its own name, for a host who cannot read the present one.
/** @param {HostedRoom} room @param {HostLanguage} language @param {string} tag empty for the browser's own */
function languageButton(room, language, tag) {
  const act = () => {
    if (room.connection.online) language.giveWayTo(tag);
    room.send(t("stage.language.title"), { name: "language", value: tag || "auto" });
  };
  const button = buttonFor({ label: tag ? t(`languages.${tag}`) : t("stage.language.auto"), act });
  button.value = tag;
  if (tag) button.lang = tag;
  return button;
}

// It stays open after a choice, so that a wrong one is easy to undo.
/** @param {HostedRoom} room @param {HostLanguage} language @returns {DialogPage} */
function languagePage(room, language) {
  const buttons = [...languageTags(), ""].map((tag) => languageButton(room, language, tag));
  const content = Object.assign(document.createElement("div"), { className: "languages" });
  content.append(...buttons);
  const update = () => {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button.value === language.wanted));
  };
  const choices = [{ label: t("stage.dialog.close"), look: "grave" }];
  return { title: t("stage.language.title"), text: t("stage.language.text"), content, choices, update };
}

/** @param {HostedRoom} room @param {HostLanguage} language */
function offerLanguages(room, language) {
  dialog.open(() => languagePage(room, language));
}

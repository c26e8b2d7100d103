/* global TOURNAMENT, ClipWords, Film, FilmPlayer, byId, make */
/* exported ClipList */
"use strict";

// The replays to choose from, narrowed down to one bot or two.
class ClipList {
  constructor() {
    const { bots, ranking, reel } = TOURNAMENT;
    this.player = new FilmPlayer();
    /** @type {ArenaClip | null} */
    this.chosen = null;
    this.filters = ["filter-bot", "filter-rival"].map((id) => /** @type {HTMLSelectElement} */ (byId(id)));
    this.entries = reel.clips.map((clip) => this.entryOf(clip));

    for (const filter of this.filters) {
      filter.append(...ranking.table.map(({ bot }) => new Option(bots[bot].name, String(bot))));
      filter.addEventListener("change", () => this.narrow());
    }
    byId("filters").hidden = bots.length < 3;
    byId("player").hidden = reel.clips.length === 0;
    byId("clips").append(...this.entries.map(({ item }) => item));
    byId("about-clips").textContent = ClipWords.choice();
    const [first] = this.narrow();
    if (first) this.show(first, false);
  }

  /** @param {ArenaClip} clip */
  entryOf(clip) {
    const { about } = clip;
    const button = make("button", {}, ...ClipWords.scores(about), make("small", {}, ...ClipWords.occasion(about)));
    button.addEventListener("click", () => this.watch(clip));
    return { clip, button, item: make("li", {}, button) };
  }

  // Returns those that are left.
  narrow() {
    const wanted = this.filters.filter(({ value }) => value).map(({ value }) => Number(value));
    /** @param {ArenaHighlight} about */
    const fits = ({ sides }) => {
      const present = wanted.filter((bot) => sides.some((side) => side.bot === bot));
      // Bots that play alone never share a replay.
      return present.length >= Math.min(wanted.length, sides.length);
    };
    for (const { clip, item } of this.entries) item.hidden = !fits(clip.about);
    const left = this.entries.filter(({ item }) => !item.hidden).map(({ clip }) => clip);
    byId("no-clips").hidden = left.length > 0;
    return left;
  }

  /** @param {number} bot @param {number} rival */
  watchPairing(bot, rival) {
    this.filters[0].value = String(bot);
    this.filters[1].value = String(rival);
    const left = this.narrow();
    const clip = left.find(({ about }) => about.sides.some((side) => side.bot === bot));
    if (!clip) return byId("filters").scrollIntoView({ block: "center" });
    this.watch(clip);
    byId("picture").focus({ preventScroll: true });
  }

  /** @param {ArenaClip} clip */
  watch(clip) {
    this.show(clip, true);
    byId("player").scrollIntoView({ block: "nearest" });
  }

  /** @param {ArenaClip} clip @param {boolean} isPlaying */
  async show(clip, isPlaying) {
    const { about } = clip;
    const caption = byId("showing");
    if (!("DecompressionStream" in window)) {
      caption.textContent = "This browser is too old to unpack the replays.";
      return;
    }
    this.chosen = clip;
    for (const entry of this.entries) entry.button.setAttribute("aria-current", String(entry.clip === clip));
    caption.replaceChildren(
      ...ClipWords.occasion(about),
      ". ",
      ...ClipWords.scores(about),
      ".",
      ...ClipWords.forfeits(about),
    );
    const film = await Film.unpack(clip);
    if (this.chosen === clip) this.player.load(film, isPlaying);
  }
}

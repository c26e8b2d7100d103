/* global TEAMS, DIRECTIONS, COLOURS, Look, VoteLayout, faded, numberText */
/* exported VoteArrows */
"use strict";

// Shows the crowd its own votes: round each head one arrow per direction with its count, and a stronger one for the sum.
class VoteArrows {
  constructor() {
    /** @type {TeamTally[]} */
    this.teams = [];
    // By team and direction.
    this.shares = TEAMS.map(() => DIRECTIONS.map(() => 0));
    this.ways = DIRECTIONS.map((_, index) => ((index - 2) * Math.PI) / 4).map((angle) => [
      Math.cos(angle),
      Math.sin(angle),
    ]);
    // Twice its width is more than a space, so that two counts never read as one.
    this.padding = { across: 11, down: 8 };
  }

  /** @param {number} team @param {number} direction */
  countOf(team, direction) {
    return this.teams[team] ? this.teams[team].votes[DIRECTIONS[direction].name] : 0;
  }

  // Arrows ease toward the tally, so that a quick crowd does not make them flicker.
  /** @param {TeamTally[]} teams @param {number} seconds */
  update(teams, seconds) {
    const easingSeconds = 0.08;
    const step = 1 - Math.exp(-seconds / easingSeconds);
    this.teams = teams;
    this.shares = this.shares.map((shares, team) => {
      const voters = teams[team] ? Math.max(teams[team].voters, 1) : 1;
      return shares.map((share, direction) => share + (this.countOf(team, direction) / voters - share) * step);
    });
  }

  /** @param {Brush} brush @param {FieldFrame} frame @param {World} world */
  draw(brush, frame, world) {
    // More heads, each with eight counts, would bury the snakes. They show only their main directions, as do
    // heads whose rivals must see what they can cut.
    const mostFullCompasses = 4;
    const hasCuts = world.snakes.length > 0 && typeof world.snakes[0].armour === "number";
    const leastShare = hasCuts || Look.teamCount(world) > mostFullCompasses ? 0.2 : 0;
    // A phone's field has no room for all the counts of many teams.
    const onlyLargeCounts = Look.teamCount(world) > 2 && frame.width < Look.OPEN_WIDTH / 2;
    // Where two heads meet, the emblem says whose count it is.
    const hasEmblems = Look.hasTeams(world);
    const compasses = world.snakes
      .filter((snake) => snake.links.length && !snake.machine)
      .map(({ team, links }) => {
        const head = Look.place(frame, world, links[0]);
        const radius = 24 * frame.arrowZoom;
        const spokes = this.spokesRound(brush, head, team, frame.arrowZoom, {
          leastShare,
          onlyLargeCounts,
          hasEmblems,
        });
        const pull = this.pullArrow(head, team, frame.arrowZoom);
        return { team, head: VoteLayout.around(head, radius, radius), spokes, pull };
      });
    VoteLayout.arrange(compasses, frame);

    for (const { team, spokes, pull } of compasses) {
      for (const { arrow } of spokes) brush.arrow(arrow, faded(Look.colourOf(world, team), 0.85));
      if (pull) brush.arrow(pull, COLOURS.text);
    }
    for (const { team, spokes } of compasses) {
      const tint = Look.hasTeams(world) ? Look.colourOf(world, team) : COLOURS.text;
      for (const spoke of spokes) this.drawCount(brush, spoke, team, tint);
    }
  }

  /** @param {Brush} brush @param {Point} head @param {number} team @param {number} zoom @param {{leastShare: number, onlyLargeCounts: boolean, hasEmblems: boolean}} limits */
  spokesRound(brush, [x, y], team, zoom, { leastShare, onlyLargeCounts, hasEmblems }) {
    const leastShown = Math.min(leastShare, Math.max(...this.shares[team]));
    /** @type {Spoke[]} */
    const spokes = [];
    this.shares[team].forEach((share, direction) => {
      const votes = this.countOf(team, direction);
      if (share < leastShown || (votes === 0 && share < 0.05)) return;
      const [wayX, wayY] = this.ways[direction];
      /** @type {(reach: number) => Point} */
      const along = (reach) => [x + wayX * reach * zoom, y + wayY * reach * zoom];
      const arrow = { from: along(86), to: along(104 + 52 * share), width: (5 + 9 * Math.sqrt(share)) * zoom };

      const isLarge = share >= 0.2;
      const [count, size] = [numberText(votes), isLarge ? 36 : 26];
      const indent = hasEmblems ? size * 0.7 : 0;
      const halfWidth = (brush.textWidth(count, size) + indent) / 2 + this.padding.across;
      const halfHeight = size * 0.4 + this.padding.down;
      /** @type {Point} */
      const centre = [arrow.to[0] + wayX * halfWidth, arrow.to[1] + wayY * halfHeight];
      const isShown = votes > 0 && (isLarge || !onlyLargeCounts);
      spokes.push({
        arrow,
        count,
        size,
        indent,
        label: isShown ? VoteLayout.around(centre, halfWidth, halfHeight) : null,
      });
    });
    return spokes;
  }

  /** @param {Point} head @param {number} team @param {number} zoom @returns {Arrow | null} */
  pullArrow([x, y], team, zoom) {
    const [pullX, pullY] = [0, 1].map((axis) =>
      this.shares[team].reduce((sum, share, direction) => sum + share * this.ways[direction][axis], 0),
    );
    const agreement = Math.hypot(pullX, pullY);
    if (agreement <= 0.03) return null;
    /** @type {(reach: number) => Point} */
    const along = (reach) => [x + (pullX / agreement) * reach * zoom, y + (pullY / agreement) * reach * zoom];
    return { from: along(27), to: along(52 + 30 * agreement), width: (10 + 8 * agreement) * zoom };
  }

  /** @param {Brush} brush @param {Spoke} spoke @param {number} team @param {string} tint */
  drawCount(brush, { label, count, size, indent }, team, tint) {
    if (!label) return;
    const { across, down } = this.padding;
    const [x, y] = [label.x + label.width / 2, label.y + label.height / 2];
    // A count may lie over a snake or an arrow of its own colour.
    const plate = VoteLayout.around([x, y], (label.width - across) / 2, (label.height - down) / 2);
    brush.roundedBox(plate, 8, faded(COLOURS.field, brush.transparent ? 1 : 0.85));
    brush.withoutOutlines(() => {
      brush.text(count, { x: x + indent / 2, y, size }, tint);
      if (indent > 0) Look.drawEmblem(brush, team, [label.x + across + indent * 0.4, y], indent * 0.3, tint);
    });
  }
}

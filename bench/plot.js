const { figure } = require("./rig.js");

/**
 * CPU per vote as a bar chart in SVG.
 * @param {Record<string, any>[]} rows
 */
function plot(rows) {
  const scale = 440 / Math.max(...rows.map(({ cpu }) => cpu));
  const parts = [
    `<text x="16" y="28" font-size="17" font-weight="bold">CPU microseconds per vote (less is better)</text>`,
  ];
  let y = 40;
  rows.forEach(({ name, phones, cpu }, index) => {
    if (phones !== rows[index - 1]?.phones) {
      parts.push(`<text x="16" y="${(y += 34) - 10}" font-weight="bold">${figure(phones)} phones</text>`);
    }
    const width = Math.round(cpu * scale);
    parts.push(
      `<text x="120" y="${y + 16}" text-anchor="end">${name}</text>`,
      `<rect x="130" y="${y}" width="${width}" height="22" fill="${name === "Crowdsnake" ? "#3a9a16" : "#9aa5b8"}"/>`,
      `<text x="${138 + width}" y="${y + 16}">${figure(cpu)}</text>`,
    );
    y += 28;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="${y + 12}" font-family="sans-serif" font-size="14">
<rect width="100%" height="100%" fill="white"/>
${parts.join("\n")}
</svg>
`;
}

module.exports = { plot };

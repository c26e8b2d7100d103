// Finds what keeps people from reading a page. Each finder returns a list of faults in words.
const axeSource = require("axe-core").source;

// Runs in the page. Text is cut off where it leaves the page sideways, a box that hides what overflows it, or its own
// button. What can be scrolled to is not cut off. While a dialog is open, only that counts.
function findLayoutFaults() {
  const SLACK = 1.5;
  const dialogs = [...document.querySelectorAll("[aria-modal=true], :modal")];
  const root = dialogs.find((one) => one.checkVisibility()) ?? document.body;
  const faults = [];
  const lines = [];

  const isSeen = (element) => element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  // A line's box is taller than its letters, by an amount that differs between fonts.
  const inkOf = ({ left, right, top, bottom }, size) => {
    const middle = (top + bottom) / 2;
    return { left, right, top: middle - size * 0.42, bottom: middle + size * 0.42 };
  };
  const leavesSideways = (ink, box) => ink.left < box.left - SLACK || ink.right > box.right + SLACK;
  const leavesUpright = (ink, box) => ink.top < box.top - SLACK || ink.bottom > box.bottom + SLACK;
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  const isCutOff = (ink, element) => {
    let canScroll = false;
    let isFixed = false;
    for (let box = element; box && box !== document.documentElement; box = box.parentElement) {
      const style = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      const holds = box.matches("button, input") || style.overflowX !== "visible";
      canScroll ||= scrolls(style.overflowY);
      isFixed ||= style.position === "fixed";
      if (holds && (leavesSideways(ink, edges) || (!canScroll && leavesUpright(ink, edges)))) return true;
    }
    const { clientWidth, clientHeight } = document.documentElement;
    const page = { left: 0, right: clientWidth, top: 0, bottom: clientHeight };
    const pageScrolls = !isFixed && getComputedStyle(document.documentElement).overflowY !== "hidden";
    const isAbovePage = !canScroll && ink.top + scrollY < -SLACK;
    return leavesSideways(ink, page) || isAbovePage || (!canScroll && !pageScrolls && leavesUpright(ink, page));
  };

  const isScrolledAway = (ink, element) => {
    for (let box = element; box && box !== document.body; box = box.parentElement) {
      if (scrolls(getComputedStyle(box).overflowY) && leavesUpright(ink, box.getBoundingClientRect())) return true;
    }
    return false;
  };

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const words = node.data.trim();
    if (!words || !isSeen(element) || element.closest(".spoken")) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    for (const { index, 0: word } of node.data.matchAll(/\S+/g)) {
      const range = document.createRange();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      for (const rect of [...range.getClientRects()].filter(({ width }) => width > 0)) {
        const ink = inkOf(rect, size);
        if (isCutOff(ink, element)) faults.push(`cut off: "${words}"`);
        if (!isScrolledAway(ink, element)) lines.push({ node, words, ...ink });
      }
    }
  }

  // A placeholder is no text node, so it is measured apart.
  const ruler = document.createElement("canvas").getContext("2d");
  for (const input of [...root.querySelectorAll("input:placeholder-shown")].filter(isSeen)) {
    const { fontWeight, fontSize, fontFamily, textTransform } = getComputedStyle(input, "::placeholder");
    const { paddingLeft, paddingRight } = getComputedStyle(input);
    const words = textTransform === "uppercase" ? input.placeholder.toUpperCase() : input.placeholder;
    const room = input.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    if (ruler.measureText(words).width > room + SLACK) faults.push(`cut off: "${input.placeholder}"`);
  }

  const { scrollWidth, clientWidth } = document.documentElement;
  if (scrollWidth > clientWidth + SLACK) faults.push("the page is wider than the screen");

  lines.forEach((one, index) => {
    for (const other of lines.slice(index + 1)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      if (one.node !== other.node && across > SLACK && down > SLACK)
        faults.push(`"${one.words}" overlaps "${other.words}"`);
    }
  });
  return [...new Set(faults)];
}

const layoutFaults = (page) => page.evaluate(findLayoutFaults);

// What axe-core rates serious or critical.
async function axeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`);
}

// All that a person sees or a screen reader says, but for what is drawn on a canvas.
const wordsOn = (page) =>
  page.evaluate(() => {
    const named = [...document.querySelectorAll("[aria-label], [placeholder], [title]")];
    const labels = named
      .filter((one) => one.checkVisibility())
      .flatMap((one) => ["aria-label", "placeholder", "title"].map((name) => one.getAttribute(name) ?? ""));
    return [document.title, document.body.innerText, ...labels].join("\n");
  });

// The browser's own setting for the size of text, at twice the usual. A screenshot of the full page undoes it.
const doubleTextSize = (tab) => tab.devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });

module.exports = { layoutFaults, axeFaults, wordsOn, doubleTextSize };

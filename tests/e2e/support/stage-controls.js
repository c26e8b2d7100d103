// The stage's controls, which hide by themselves.

// A mouse that merely passes shows them too briefly for a slow machine. One that is on them keeps them longer.
async function useControl(page, name, clickOptions) {
  const button = page.getByRole("button", { name, exact: true });
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.move(20, 20);
  await page.mouse.move(x + width / 2, y + height / 2, { steps: 2 });
  await button.click(clickOptions);
}

module.exports = { useControl };

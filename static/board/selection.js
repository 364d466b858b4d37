// The cards chosen for passing. They are remembered here, so a redrawn hand keeps them.

const chosen = new Set();

const wanted = () => Number(document.getElementById("hand").dataset.select);

export function toggle(card) {
  if (!chosen.delete(card.dataset.card)) chosen.add(card.dataset.card);
  showSelection();
}

export function select(codes) {
  chosen.clear();
  for (const code of codes) chosen.add(code);
}

export function showSelection() {
  const cards = [...document.querySelectorAll("#hand [aria-pressed]")];
  for (const code of chosen) {
    if (!cards.some((card) => card.dataset.card === code)) chosen.delete(code);
  }
  for (const card of cards) card.ariaPressed = chosen.has(card.dataset.card);

  const button = document.getElementById("do-pass");
  if (button) {
    button.ariaDisabled = chosen.size !== wanted();
    button.dataset.action = ["pass", ...chosen].join(" ");
  }
}

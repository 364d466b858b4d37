// The keyboard's place on the board: kept while regions are replaced, and moved by the arrow keys.

const cards = () => [...document.querySelectorAll("#hand .card")];
const resultButton = () => document.querySelector("#result .button");

// Whether focus was on something that has gone, and is owed to the next hand that appears.
let adrift = false;

export function keepingFocus(change) {
  const focused = document.activeElement;
  const place = cards().indexOf(focused);
  const hadResult = resultButton();
  change();
  const lost = document.activeElement === document.body;
  if (!hadResult && resultButton() && (lost || focused.closest("#hand, #actions"))) {
    resultButton().focus();
  } else if (lost && (adrift || !focused.isConnected)) {
    const hand = cards();
    const next = document.getElementById(focused.id) ?? hand[Math.min(Math.max(place, 0), hand.length - 1)];
    adrift = !next;
    next?.focus({ preventScroll: true });
  }
}

document.addEventListener("keydown", (event) => {
  const hand = cards();
  const place = hand.indexOf(event.target);
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (place < 0 && event.target !== document.body) return;
  const next = {
    ArrowLeft: hand.at(Math.max(place, 0) - 1),
    ArrowRight: hand[(place + 1) % hand.length],
    Home: hand[0],
    End: hand.at(-1),
  }[event.key];
  if (next) {
    event.preventDefault();
    next.focus();
  }
});

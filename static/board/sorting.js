// Orders the hand as the player likes it, and wraps it. The server sends it by suit, from low to high.

const RANKS = "23456789TJQKA";
const DECK_SIZE = 52;

const rank = (card) => RANKS.indexOf(card.dataset.card[0]);
const sent = (card) => Number(card.dataset.nth);
const sameSuit = (one, other) => one.dataset.card[1] === other.dataset.card[1];

const ORDERS = {
  up: (one, other) => sent(one) - sent(other),
  down: (one, other) => (sameSuit(one, other) ? -1 : 1) * (sent(one) - sent(other)),
  rank: (one, other) => rank(one) - rank(other) || sent(one) - sent(other),
};

export function sortHand(hand) {
  const cards = [...(hand?.children ?? [])];
  cards.forEach((card, nth) => (card.dataset.nth ??= nth));
  const sorted = cards.toSorted(ORDERS[document.documentElement.dataset.sort]);
  if (sorted.some((card, nth) => card !== cards[nth])) hand.append(...sorted);
  if (hand) breakRows(hand, sorted);
}

// Wraps the hand between suits, as evenly as it can, where that needs no extra row.
function breakRows(hand, cards) {
  const most = getComputedStyle(document.getElementById("hand")).getPropertyValue("--most-in-a-row");
  const needed = Math.ceil(cards.length / most);
  let rows = [];
  if (needed > 1 && document.documentElement.dataset.sort !== "rank") {
    for (let room = Math.ceil(cards.length / needed); room <= most && !rows.length; room++) {
      const tried = rowsOfSuits(cards, room);
      if (tried.length === needed && tried.every((row) => row.length <= room)) rows = tried;
    }
  }
  for (const card of cards) card.toggleAttribute("data-starts-row", rows.some((row) => row[0] === card));
  // The stylesheet shares this count evenly among the rows, so each must count as the longest.
  const places = rows.length * Math.max(0, ...rows.map((row) => row.length));
  hand.dataset.count = Math.min(places, DECK_SIZE) || cards.length;
}

function rowsOfSuits(cards, room) {
  const rows = [];
  for (const suit of new Set(cards.map((card) => card.dataset.card[1]))) {
    const run = cards.filter((card) => card.dataset.card[1] === suit);
    if (rows.at(-1)?.length + run.length <= room) rows.at(-1).push(...run);
    else rows.push(run);
  }
  return rows;
}

const sortShownHand = () => sortHand(document.getElementById("hand"));

sortShownHand();
new ResizeObserver(sortShownHand).observe(document.querySelector(".hand-room"));

document.addEventListener("change", ({ target }) => {
  if (target.name === "sort") sortShownHand();
});

// Reorders the hand as the player likes it. The server sends it by suit, from low to high.

const RANKS = "23456789TJQKA";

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
}

sortHand(document.getElementById("hand"));

document.addEventListener("change", ({ target }) => {
  if (target.name === "sort") sortHand(document.getElementById("hand"));
});

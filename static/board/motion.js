// Makes cards travel between one frame and the next. It knows no rules: a card says where it
// comes from and where it is going, by seat, in data-from and data-to.

import { paced } from "./pace.js";

const TRAVEL = 300;
const GATHER = 420;
const DEALT_APART = 35;
const EASING = "cubic-bezier(0.2, 0.7, 0.2, 1)";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const moves = () => !stillness.matches && paced(1) > 0 && !document.hidden;
const box = (element) => element.getBoundingClientRect();
const seatBox = (seat) => box(document.querySelector(`#seat-${seat} .avatar`));

function cardsOnBoard() {
  const cards = document.querySelectorAll("#hand [data-card], #felt [data-card]");
  return new Map([...cards].map((card) => [card.dataset.card, card]));
}

// The transform that lays something at `from` over `to`.
function over(from, to, scale = to.width / from.width) {
  const x = to.left + to.width / 2 - from.left - from.width / 2;
  const y = to.top + to.height / 2 - from.top - from.height / 2;
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

function arrive(card, start, delay = 0) {
  const timing = { duration: paced(TRAVEL), delay: paced(delay), easing: EASING, fill: "backwards" };
  card.animate([start, { transform: "none", opacity: 1 }], timing);
}

function leave(card, from) {
  const { to, fate } = card.dataset;
  if (to === undefined && fate !== "burned") return;
  const ghost = Object.assign(document.createElement("div"), { className: "ghost" });
  ghost.append(card.querySelector(".face"));
  Object.assign(ghost.style, { left: `${from.left}px`, top: `${from.top}px`, width: `${from.width}px` });
  document.getElementById("board").append(ghost);
  const keyframes =
    to === undefined
      ? [
          { filter: "sepia(1) saturate(5) hue-rotate(-20deg) brightness(0.8)", opacity: 1, offset: 0.35 },
          { filter: "sepia(1) brightness(0.1) blur(3px)", opacity: 0, transform: "translateY(-18%) scale(0.85)" },
        ]
      : [{ opacity: 1, offset: 0.7 }, { transform: over(from, seatBox(to), 0.35), opacity: 0 }];
  const timing = { duration: paced(to === undefined ? 1.4 * GATHER : GATHER), easing: "ease-in-out" };
  ghost.animate(keyframes, timing).onfinish = () => ghost.remove();
}

export function withMotion(change) {
  if (!moves()) return change();
  const before = cardsOnBoard();
  const boxes = new Map([...before].map(([code, card]) => [code, box(card)]));
  change();
  const after = cardsOnBoard();
  const dealt = [];
  for (const [code, card] of after) {
    if (before.get(code) === card) continue;
    if (boxes.has(code)) {
      arrive(card, { transform: over(box(card), boxes.get(code)) });
    } else if (card.dataset.from) {
      arrive(card, { transform: over(box(card), seatBox(card.dataset.from), 0.4), opacity: 0.3 });
    } else {
      dealt.push(card);
    }
  }
  deal(dealt);
  for (const [code, card] of before) {
    if (!after.has(code)) leave(card, boxes.get(code));
  }
}

export function deal(cards) {
  if (!moves()) return;
  const middle = box(document.getElementById("felt"));
  cards.forEach((card, nth) => {
    arrive(card, { transform: over(box(card), middle, 0.5), opacity: 0 }, nth * DEALT_APART);
  });
}

// Starts a card toward the table before the server has answered. Returns a way to call it back.
export function setOff(card) {
  if (!moves()) return () => {};
  const spot = box(document.querySelector('[data-place="0"] .played'));
  const timing = { duration: paced(TRAVEL), easing: EASING, fill: "forwards" };
  const flight = card.animate({ transform: over(box(card), spot) }, timing);
  return () => card.isConnected && flight.reverse();
}

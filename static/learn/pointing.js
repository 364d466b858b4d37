// Shows where to look: the cards that the narrator names, the button that Hint means, and, for
// someone using the keyboard, whatever is to be pressed next.

const board = document.getElementById("board");
const coach = () => document.getElementById("coach");

let narrated = coach();
let byKeyboard = false;

function point() {
  const { point: named, answer } = coach().dataset;
  for (const card of document.querySelectorAll("#hand .card, #felt .card")) {
    card.classList.toggle("is-named", named.split(" ").includes(card.dataset.card));
  }
  const button = [...board.querySelectorAll(".button[data-action]")].find(
    ({ dataset }) => dataset.action === answer,
  );
  const opener = button?.closest("#question") && board.querySelector('#actions [popovertarget="question"]');
  for (const each of board.querySelectorAll(".button")) {
    each.classList.toggle("is-answer", each === button || each === opener);
  }
}

function handFocusOn() {
  const focused = document.activeElement;
  if (focused !== document.body && !focused.closest("#hand, #actions, #lesson-next")) return;
  const { waitsFor, answer } = coach().dataset;
  let target = "#lesson-next";
  if (waitsFor === "move" || waitsFor === "control") {
    target = /^(play|pass) /.test(answer) ? "#hand :is(.is-legal, .is-selectable)" : "#actions .button";
  }
  board.querySelector(target)?.focus();
}

addEventListener("keydown", () => (byKeyboard = true));
addEventListener("pointerdown", () => (byKeyboard = false));

board.addEventListener("board:settled", () => {
  point();
  const now = coach();
  const { step, waitsFor } = narrated.dataset;
  if (byKeyboard && (now.dataset.step !== step || now.dataset.waitsFor !== waitsFor)) handFocusOn();
  narrated = now;
});

point();

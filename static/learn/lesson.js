// Joins the board to a lesson: plays the server's answers, and keeps the address bar on the step.

import { send, takeBackCard } from "../board/board.js";
import { isPaused, play, skipPause } from "../board/frames.js";
import { toggle } from "../board/selection.js";
import { pauseWalkthrough } from "./walkthrough.js";
import "./pointing.js";

const JUMPS = ["back", "restart", "show"];

const board = document.getElementById("board");
const form = document.getElementById("moves");
const offline = document.getElementById("offline");

const here = () => location.pathname + location.search;

function finishFrames() {
  while (isPaused()) skipPause();
}

// A press hurries any moving cards. Next and the table's buttons do no more than that, since they
// still belong to the step before.
board.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("#coach [data-action], #actions .button");
    if (!isPaused() || !button) return;
    if (button.matches("#lesson-next, #actions .button")) {
      event.stopPropagation();
      event.preventDefault();
    }
    finishFrames();
  },
  { capture: true },
);

form.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful, requestConfig } }) => {
  offline.hidden = Boolean(successful);
  if (!successful) {
    pauseWalkthrough();
    return takeBackCard();
  }
  finishFrames();
  if (JUMPS.includes(requestConfig.parameters.action)) startAfresh();
  const address = xhr.getResponseHeader("Content-Location");
  const moved = new URL(address, location).pathname !== location.pathname;
  if (address !== here()) history[moved ? "pushState" : "replaceState"](null, "", address);
  play(xhr.responseText);
});

function startAfresh() {
  pauseWalkthrough();
  document.querySelectorAll('#hand [aria-pressed="true"]').forEach(toggle);
  // The trick on the table is being taken back, so nobody gathers it.
  for (const card of document.querySelectorAll("#felt .card")) {
    delete card.dataset.to;
    delete card.dataset.fate;
  }
}

addEventListener("popstate", () => {
  htmx.trigger(form, "htmx:abort");
  send("show");
});

board.addEventListener("board:drawn", ({ detail: { changed } }) => {
  if (changed.has("felt")) board.dataset.seats = document.querySelectorAll("#felt .spot").length;
  if (changed.has("coach")) tickOffIfFinished();
});

function tickOffIfFinished() {
  const tick = document.querySelector("#coach .complete .icon");
  if (!tick) return;
  const lesson = document.querySelector(".course-list li:has([aria-current])");
  lesson.classList.add("is-done");
  lesson.querySelector(".number").replaceChildren(tick.cloneNode(true));
}

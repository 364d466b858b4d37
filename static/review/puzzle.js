// Joins the board to a puzzle: plays the server's answer to each try.

import { takeBackCard } from "../board/board.js";
import { play } from "../board/frames.js";

const form = document.getElementById("moves");
const isSolved = () => document.querySelector("#coach[data-solved]");

form.addEventListener("htmx:beforeRequest", (event) => {
  if (isSolved()) event.preventDefault();
});

form.addEventListener("htmx:afterRequest", ({ detail: { xhr, successful } }) => {
  document.getElementById("offline").hidden = Boolean(successful);
  if (!successful) return takeBackCard();
  play(xhr.responseText);
  if (isSolved()) document.getElementById("puzzle-next").focus();
});

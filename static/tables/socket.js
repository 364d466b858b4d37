// Joins the board to its table's socket.

import { takeBackCard } from "../board/board.js";
import { play } from "../board/frames.js";
import { deal } from "../board/motion.js";

const LONGEST_RETRY = 3000;

const board = document.getElementById("board");
const offline = document.getElementById("offline");

htmx.config.wsReconnectDelay = (tries) =>
  Math.min(LONGEST_RETRY, 250 * 2 ** tries) * (0.5 + Math.random() / 2);

board.addEventListener("htmx:wsBeforeMessage", (event) => {
  event.preventDefault();
  offline.hidden = true;
  board.setAttribute("data-connected", "");
  play(event.detail.message);
});

board.addEventListener("htmx:wsClose", ({ detail }) => {
  offline.hidden = false;
  board.removeAttribute("data-connected");
  takeBackCard();
  // The extension gives up after a clean close, which is how a server that is stopping says goodbye.
  if (detail.event.code <= 1001) {
    setTimeout(() => detail.socketWrapper.reconnect(), htmx.config.wsReconnectDelay(2));
  }
});

deal([...document.querySelectorAll("#hand .card")]);

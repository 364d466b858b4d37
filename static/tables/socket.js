// Joins the board to its table's socket.

import "../site/socket.js";
import "./awake.js";
import "./clock.js";
import "./forced.js";
import { takeBackCard } from "../board/board.js";
import { play } from "../board/frames.js";
import { deal } from "../board/motion.js";

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  // Anything but frames, such as chat, is left for htmx to swap in at once.
  if (event.detail.message.startsWith("<template")) {
    event.preventDefault();
    play(event.detail.message);
  }
});

document.addEventListener("htmx:wsClose", ({ detail }) => {
  // A card that has gone back to the hand must not be played once the connection returns.
  detail.socketWrapper.queue.length = 0;
  takeBackCard();
});

deal([...document.querySelectorAll("#hand .card")]);

// The lobby and waiting rooms: live regions that keep focus, and Quick play's offer.

import "../site/socket.js";
import { paced } from "../board/pace.js";

const PATIENCE = 5000;

document.addEventListener("htmx:wsBeforeMessage", (event) => {
  const holder = document.createElement("template");
  holder.innerHTML = event.detail.message;
  const region = holder.content.firstElementChild;
  if (region.hasAttribute("hx-swap-oob")) return;
  event.preventDefault();
  // Unlike the extension's own swap, this one puts focus back.
  const shown = document.getElementById(region.id);
  if (!shown.isEqualNode(region)) htmx.swap(shown, event.detail.message, { swapStyle: "outerHTML" });
});

setTimeout(() => document.querySelector("main").setAttribute("data-waited", ""), paced(PATIENCE));

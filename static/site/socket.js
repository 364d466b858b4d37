// Keeps a page's WebSocket open, and says so when it isn't.

import { formIsOnItsWay } from "./forms.js";

const LONGEST_RETRY = 3000;
const RELOAD = 4001;
const TOO_MANY = 4003;

const offline = document.getElementById("offline");
const lost = offline.textContent;

htmx.config.wsReconnectDelay = (tries) =>
  Math.min(LONGEST_RETRY, 250 * 2 ** tries) * (0.5 + Math.random() / 2);

function showConnected(connected) {
  offline.hidden = connected;
  document.querySelector("main").toggleAttribute("data-connected", connected);
}

// A form such as Leave is itself the cause of the reload, which would cut off its answer.
function reload() {
  if (formIsOnItsWay()) setTimeout(reload, 200);
  else location.replace(document.querySelector("[ws-connect]").dataset.page);
}

document.addEventListener("htmx:wsBeforeMessage", () => showConnected(true));

document.addEventListener("htmx:wsClose", ({ detail: { event, socketWrapper } }) => {
  if (event.code === RELOAD) return reload();
  const crowded = event.code === TOO_MANY;
  offline.textContent = crowded ? "Too many tabs are open. Close some." : lost;
  showConnected(false);
  // The extension gives up after a clean close.
  if (![1006, 1011, 1012, 1013].includes(event.code)) {
    setTimeout(() => socketWrapper.reconnect(), htmx.config.wsReconnectDelay(crowded ? 4 : 2));
  }
});

// A socket can take minutes to notice a lost signal, and the browser knows at once.
let socket;
document.addEventListener("htmx:wsOpen", ({ detail }) => (socket = detail.event.target));
addEventListener("offline", () => showConnected(false));
addEventListener("online", () => socket?.close());

// Empties the box once a message is accepted, and signals messages while the chat is closed.

const TOAST_SHOWN = 5000;

const form = document.getElementById("chat-form");
const panel = document.getElementById("chat-panel");
const tool = document.getElementById("chat-tool");
const toast = document.getElementById("chat-toast");
const rules = document.getElementById("rules-panel");
let toastTimer;

form?.addEventListener("htmx:afterRequest", ({ detail }) => {
  const accepted = detail.successful && !detail.xhr.responseText.trim();
  if (accepted && form.elements.text.value === detail.requestConfig.parameters.text) form.reset();
});

document.addEventListener("htmx:oobBeforeSwap", ({ detail: { target, fragment } }) => {
  const isNewLine = target.id === "chat-lines" && fragment.firstElementChild?.matches("li");
  const muted = document.documentElement.dataset.chat === "muted";
  if (!isNewLine || muted || !panel || panel.matches(":popover-open")) return;
  tool.setAttribute("data-unread", "");
  toast.replaceChildren(fragment.querySelector("p").cloneNode(true));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_SHOWN);
});

panel?.addEventListener("toggle", ({ newState }) => {
  tool.removeAttribute("data-unread");
  toast.replaceChildren();
  if (newState === "open") rules.hidePopover();
  else if (document.activeElement === document.body || panel.contains(document.activeElement)) tool.focus();
});

// The rules and the chat dock in the same place.
rules?.addEventListener("toggle", ({ newState }) => {
  if (newState === "open") panel?.hidePopover();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && !document.querySelector('[popover=""]:popover-open')) panel?.hidePopover();
});

// Where it lies over the board, a press outside closes it, like any other panel.
document.addEventListener("click", (event) => {
  if (!panel || event.composedPath().some((each) => each === panel || each === tool)) return;
  if (!getComputedStyle(panel).getPropertyValue("--docked")) panel.hidePopover();
});

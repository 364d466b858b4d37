// A double click sends a form once. From a first-time visitor, two posts would make two guests.

// A form that answers with a download leaves the page in place, and may be sent again later.
const SAME_CLICK = 3000;

const sentAt = new WeakMap();
let lastSentAt = -Infinity;

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (event.timeStamp - sentAt.get(form) < SAME_CLICK) event.preventDefault();
  else sentAt.set(form, (lastSentAt = event.timeStamp));
});

export function formIsOnItsWay() {
  return performance.now() - lastSentAt < SAME_CLICK;
}

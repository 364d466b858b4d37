// Keeps a phone's screen on at a table. The browser drops the lock whenever the tab is hidden.

function stayAwake() {
  // A phone that is saving power refuses, and the game goes on regardless.
  if (!document.hidden) navigator.wakeLock?.request().catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
stayAwake();

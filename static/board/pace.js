// One setting stretches or shrinks every pause and every movement.

export function paced(milliseconds) {
  return milliseconds * Number(document.documentElement.dataset.pace);
}

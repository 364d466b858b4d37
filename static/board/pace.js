// The site's pace and the player's own stretch or shrink every pause and every movement.

const settings = document.documentElement.dataset;
const speeds = JSON.parse(settings.speeds);

export function paced(milliseconds) {
  return milliseconds * settings.pace * speeds[settings.speed];
}

"""What a learner does in a lesson, through the page alone."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.player import click_card, hand

AT_REST = "#board:not([data-playing])"

# Whatever is wrong with the layout of a step, in words.
LAYOUT_FAULTS = """async () => {
  // A long hand's rows follow a resize in the next frame.
  if (document.querySelector("#hand > :nth-child(14)")) {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  }
  const faults = [];
  const root = document.documentElement, narration = document.getElementById("narration");
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("page scrolls");
  if (narration.scrollHeight > narration.clientHeight + 1) faults.push("narration is cut off");
  const box = (part) => document.querySelector(part).getBoundingClientRect();
  if (box("h1").height > box(".bar").height) faults.push("the title is too long");
  for (const each of document.querySelectorAll("#coach .button, #actions .button, .is-named")) {
    if (each.matches("#actions .button") && !each.checkVisibility()) continue;
    const { left, top, right, bottom } = each.getBoundingClientRect();
    const name = each.ariaLabel ?? each.textContent;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) {
      faults.push(`${name} is off the screen`);
    } else if (!each.contains(document.elementFromPoint(left + 10, top + 14))) {
      faults.push(`${name} is covered`);
    } else if (each.matches(".button") && each.scrollWidth > each.clientWidth) {
      faults.push(`${name} overflows`);
    }
  }
  return faults;
}"""
FRAME = """() => ["#felt", ".hand-room", "#coach", "#lesson-back"].map(
  (part) => document.querySelector(part).getBoundingClientRect().toJSON())"""


def wait_until_drawn(page):
    """A new page's markup can be read before its styles and scripts have taken effect."""
    page.wait_for_load_state()
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => drawn()))")


def wait_for_step(page, number, waits_for=None):
    state = f'[data-waits-for="{waits_for}"]' if waits_for else ""
    page.wait_for_selector(f'{AT_REST} #coach[data-step="{number}"]{state}')


def follow_hint(page):
    """Presses Hint, and then whatever it lights up."""
    page.wait_for_load_state()
    page.click("#lesson-hint")
    page.wait_for_selector("#notice .is-hint")
    cards = hand(page, ".is-hinted")
    if len(cards) > 1:
        page.click("#do-pass")
    elif cards:
        click_card(page, cards[0])
    elif page.locator("#question .is-answer").count():
        page.click("#actions .is-answer")
        page.click("#question .is-answer")
    else:
        page.click(".is-answer")


def violations(page):
    found = Axe().run(page).response["violations"]
    return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"]]

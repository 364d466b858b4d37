"""The whole table fits at five sizes, and every page passes axe."""

from random import Random

import pytest
from playwright.sync_api import expect

from followsuit.accounts.views import EXPORTS
from games.hearts import HEARTS
from tests.browser.learner import violations
from tests.browser.player import play_to_the_end, sit_down
from tests.browser.rooms import gather, open_room
from tests.browser.sizes import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SIZES, SMALL_PHONE, TABLET
from tests.browser.staging import full_table, stage, swollen_hand

FAULTS = """async () => {
  // The hand's rows follow a resize in the next frame.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const faults = [], root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("it scrolls");

  const name = (element) => element.closest("[id]").id || element.className;
  const all = (selector) => [...document.querySelectorAll(selector)]
    .map((element) => [element, element.getBoundingClientRect()])
    .filter(([, box]) => box.width > 0);
  const things = all(
    ".plate > *, #felt .card, #hand .card, #actions .button, #status, .facts li, .tool, .wordmark"
  );
  for (const [nth, [element, box]] of things.entries()) {
    if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
      faults.push(`${name(element)} is clipped`);
    }
    for (const [other, its] of things.slice(0, nth)) {
      const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
      const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
      const meant = element.parentNode === other.parentNode && element.closest(".plate, #hand");
      if (across > 1 && down > 1 && !meant) faults.push(`${name(element)} overlaps ${name(other)}`);
    }
  }
  for (const [card, box] of all("#hand .card")) {
    const reached = (x, y) => card.contains(document.elementFromPoint(box.left + x, box.top + y));
    if (!reached(1, 12) || !reached(23, 12) || !reached(12, 23)) {
      faults.push(`${card.id} can't be touched over 24 px`);
    }
  }
  const hand = all("#hand .card").map(([card]) => [card.dataset.card[1], card.offsetTop]);
  if (new Set(hand.map(String)).size > new Map(hand).size) faults.push("a suit is on two rows");
  // From five seats up, only nearness says whose a card is.
  const plates = all("#felt .plate");
  for (const [card, box] of plates.length > 3 ? all("#felt .spot:has(.plate) .card") : []) {
    const apart = ([, its]) => Math.hypot(
      its.left + its.right - box.left - box.right, its.top + its.bottom - box.top - box.bottom
    );
    const [[nearest]] = plates.toSorted((one, other) => apart(one) - apart(other));
    if (nearest.parentNode !== card.closest(".spot")) {
      faults.push(`${name(card)} is nearest to ${nearest.id}`);
    }
  }
  return faults;
}"""


def assert_fits(page, snap):
    for size in SIZES:
        page.set_viewport_size(size)
        snap(page, f"-{size['width']}")
        assert page.evaluate(FAULTS) == [], size


def hearts_with_three_cards_played():
    setup = {"hand_number": 4, "scores": [88, 99, 7, 40]}
    for seed in range(99):
        state = HEARTS.start(HEARTS.shuffle(Random(seed), 4, 1), setup)
        if state.turn == 1:
            for seat in (1, 2, 3):
                state, _ = HEARTS.apply(state, HEARTS.moves(state, seat)[0])
            return state
    raise AssertionError


def test_a_hearts_table_fits(visit, server, snap):
    page = sit_down(visit(reduced_motion="reduce"), "Hearts")
    assert_fits(page, lambda page, name: snap(page, f"-passing{name}"))
    stage(page, server, hearts_with_three_cards_played())
    assert_fits(page, snap)


@pytest.mark.parametrize(("position", "cards"), [(full_table, 4), (swollen_hand, 49)])
def test_a_stage_of_thirteen_fits(visit, server, snap, position, cards):
    page = sit_down(visit(reduced_motion="reduce"), "TAHEET", seats=13)
    stage(page, server, position())
    assert page.locator("#hand .card").count() == cards
    assert_fits(page, snap)


def test_a_card_too_small_for_its_corner_shows_only_its_rank_and_suit(visit, server):
    page = sit_down(visit(), "TAHEET", seats=13)
    stage(page, server, full_table())
    expect(page.locator("#felt .plain:visible")).to_have_count(0)
    page.set_viewport_size(SMALL_PHONE)
    expect(page.locator("#felt .plain:visible")).to_have_count(12)


def test_a_table_with_company_and_long_names_fits(visit, snap):
    host, _ = gather(
        visit, "TAHEET", ["W" * 20, "مرحبا 🎉 مرحبا"], seats=2, reduced_motion="reduce"
    )
    assert_fits(host, snap)
    host.get_by_role("button", name="Chat", exact=True).click()
    assert host.evaluate(FAULTS) == []
    felt, chat = (host.locator(part).bounding_box() for part in ("#felt", "#chat-panel"))
    assert felt["x"] + felt["width"] <= chat["x"]
    for size in (PHONE, TABLET):
        host.set_viewport_size(size)
        assert host.evaluate(FAULTS) == []
        board, chat = (host.locator(part).bounding_box() for part in ("#board", "#chat-panel"))
        assert board["height"] <= chat["y"]


def test_five_seats_fit_with_the_chat_open_and_for_a_spectator(visit, server, snap):
    [host] = gather(visit, "TAHEET", ["Sole"], seats=5, start="Add 4 computers and start")
    stage(host, server, full_table(5))
    watcher = visit(host.url)
    assert_fits(watcher, lambda page, name: snap(page, f"-watching{name}"))
    host.get_by_role("button", name="Chat", exact=True).click()
    for size in (PHONE, PHONE_ON_ITS_SIDE, TABLET, DESKTOP):
        host.set_viewport_size(size)
        snap(host, f"-{size['width']}")
        assert host.evaluate(FAULTS) == [], size


def test_a_request_is_confirmed_with_your_hand_in_sight(visit):
    _, asker, _ = gather(visit, "TAHEET", ["W" * 20, "Asker", "M" * 20], seats=3)
    asker.get_by_role("button", name="Request Cards").click()
    for size in SIZES:
        asker.set_viewport_size(size)
        question, hand = (asker.locator(part).bounding_box() for part in ("#question", "#hand"))
        assert question["y"] + question["height"] <= hand["y"], size


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_pages_around_a_table_pass_axe(visit, snap, scheme):
    page = visit(size=PHONE, color_scheme=scheme, tolerate="404", reduced_motion="reduce")

    def check(name):
        snap(page, f"-{name}")
        assert violations(page) == [], name
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"], name

    for summary in page.locator("summary").all():
        summary.click()
    check("home")
    page.goto("/")
    sit_down(page, "Hearts")
    check("table")
    for panel in ("Settings", "Scores"):
        page.get_by_role("button", name=panel).click()
        check(panel)
        page.keyboard.press("Escape")
    page.goto("/")
    play_to_the_end(sit_down(page, "TAHEET", seats=13))
    check("result")

    open_room(page, "TAHEET", f"Axe {scheme}", choices=["From the lobby"])
    room = page.url
    page.get_by_role("button", name="Hello!").click()
    check("room")
    for path in ("lobby/", "lobby/new/hearts/", "chat/silenced/", "fair-play/", "nowhere/", ""):
        page.goto(f"/{path}")
        check(path.replace("/", "-"))
    page.goto(room)
    page.get_by_role("button", name="computers and start").click()
    page.wait_for_selector("#board[data-connected]")
    for panel in ("Chat", "Invite or leave"):
        page.get_by_role("button", name=panel, exact=True).click()
        check(panel)
        page.keyboard.press("Escape")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_guests_pages_and_refusals_pass_axe(visit, snap, scheme):
    page = visit(size=PHONE, color_scheme=scheme, tolerate="status of 4")

    def check(heading):
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        snap(page, f"-{heading}")
        assert violations(page) == [], heading

    room = open_room(page, "Hearts", f"Guest {scheme}")
    rejoin_link = page.get_by_label("Your private link").input_value()
    page.context.clear_cookies()
    page.goto(room)
    check("Hearts room")
    page.goto(rejoin_link)
    check("Rejoin your table")
    page.get_by_role("button", name="Continue as").click()
    page.wait_for_url(room)
    page.get_by_role("link", name="Your profile").click()
    check(f"Guest {scheme}")

    token = page.locator("[name=csrfmiddlewaretoken]").input_value()
    page.request.post(f"{room}leave/", form={"csrfmiddlewaretoken": token})
    page.goto(room)
    check("This table has closed")
    page.goto("/admin/")
    check("That isn't open to you")

    for _ in range(EXPORTS[0]):
        page.request.get("/accounts/export/")
    page.goto("/accounts/export/")
    check("Too many tries")

    page.goto("/")
    page.context.clear_cookies()
    page.get_by_role("button", name="Play Hearts").click()
    check("That page had gone stale")

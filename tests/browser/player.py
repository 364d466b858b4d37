"""What a player does at a table, through the page alone."""

from playwright.sync_api import expect

# Cards overlap, so only the corner with the index is sure to be on top.
CORNER = {"x": 10, "y": 14}
DECISION = "#hand .is-legal, #do-pass, #result .button"


def sit_down(page, game, *, level=None, seats=None, rules=()):
    """From the home page to a dealt hand."""
    form = page.get_by_role("form", name=game)
    if level or seats or rules:
        form.locator("summary").click()
    if level:
        form.get_by_label(level).check()
    if seats:
        form.get_by_label("Players", exact=True).select_option(str(seats))
    for rule in rules:
        form.get_by_label(rule).check()
    form.get_by_role("button", name=f"Play {game}").click()
    wait_for_table(page)
    return page


def wait_for_table(page):
    page.wait_for_selector("#board[data-connected]")


def hand(page, which=".card"):
    return page.locator(f"#hand {which}").evaluate_all("cards => cards.map(c => c.dataset.card)")


def click_card(page, card):
    page.locator(f"#card-{card}").click(position=CORNER, force=True)


def mark(page):
    return page.input_value("#mark")


def wait_for_answer(page, mark_before):
    expect(page.locator("#mark")).not_to_have_value(mark_before)


def wait_for_decision(page):
    page.locator("#board:not([data-playing])").locator(DECISION).first.wait_for()


def choose_pass(page):
    cards = hand(page)[-3:]
    for card in cards:
        click_card(page, card)
    return cards


def decide(page):
    """Makes the next decision. Returns False once the game is over."""
    wait_for_decision(page)
    before, legal = mark(page), hand(page, ".is-legal")
    if legal:
        click_card(page, legal[-1])
    elif page.locator("#do-pass").count():
        choose_pass(page)
        page.click("#do-pass")
    elif page.locator("#do-next").count():
        page.click("#do-next")
    else:
        return False
    wait_for_answer(page, before)
    return True


def play_to_the_end(page):
    while decide(page):
        pass

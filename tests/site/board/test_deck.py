import re
from xml.etree import ElementTree

import pytest

from followsuit.board.deck import deck_svg
from games.cards import DECK, Card

SVG = "{http://www.w3.org/2000/svg}"
NUMBER_CARDS = [card for card in DECK if card.rank <= 10]


@pytest.fixture(scope="module")
def sprite() -> ElementTree.Element:
    return ElementTree.fromstring(deck_svg())


def body_pips(sprite: ElementTree.Element, card: Card) -> list[ElementTree.Element]:
    return sprite.findall(f"{SVG}symbol[@id='{card}']/{SVG}use[@href='#{card.suit}']")


def test_there_are_52_faces(sprite: ElementTree.Element) -> None:
    symbols = sprite.findall(f"{SVG}symbol")
    assert len(symbols) == 52
    assert {symbol.get("id") for symbol in symbols} == set(DECK)
    assert {symbol.get("viewBox") for symbol in symbols} == {"0 0 100 140"}


def test_every_reference_resolves_to_one_element(sprite: ElementTree.Element) -> None:
    targets = [f"#{element.get('id')}" for element in sprite.findall(".//*[@id]")]
    assert len(targets) == len(set(targets))
    assert {use.get("href") for use in sprite.iter(f"{SVG}use")} <= set(targets)


@pytest.mark.parametrize("card", NUMBER_CARDS)
def test_a_number_card_shows_as_many_pips_as_its_rank(
    sprite: ElementTree.Element, card: Card
) -> None:
    places = [tuple(pip.items()) for pip in body_pips(sprite, card)]
    assert len(places) == len(set(places)) == card.rank


def test_every_index_names_its_own_card(sprite: ElementTree.Element) -> None:
    for card in DECK:
        rank, suit, *_ = sprite.findall(f".//*[@id='end-{card}']/{SVG}use")
        assert (rank.get("href"), suit.get("href")) == (f"#rank-{card.rank}", f"#{card.suit}")
        _, *plain = sprite.findall(f".//*[@id='plain-{card}']/{SVG}use")
        assert [use.get("href") for use in plain] == [f"#rank-{card.rank}", f"#{card.suit}"]


def test_nothing_needs_a_font_inline_style_or_paint_server() -> None:
    assert not re.search(r"style|<text|url\(", deck_svg())


def test_the_sprite_stays_small() -> None:
    assert len(deck_svg().encode()) < 45_000

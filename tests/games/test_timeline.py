import pytest

from games.errors import IllegalMove
from games.timeline import Timeline

PLAYED = (
    Timeline("dealt")
    .after_own_move("my pass")
    .after_other_move("my turn")
    .after_own_move("my card")
    .after_other_move("their card")
    .after_other_move("my next turn")
)


def test_undo_goes_back_to_just_before_your_own_last_decision():
    assert PLAYED.undo().now == "my turn"


def test_undo_cannot_be_pressed_twice_in_a_row():
    with pytest.raises(IllegalMove):
        PLAYED.undo().undo()


def test_there_is_nothing_to_undo_before_your_first_decision_of_a_deal():
    with pytest.raises(IllegalMove):
        Timeline("dealt").after_other_move("their card").undo()


def test_redo_puts_back_exactly_what_undo_took_away():
    assert PLAYED.undo().redo() == PLAYED


@pytest.mark.parametrize("timeline", [PLAYED, PLAYED.undo().redo()])
def test_redo_needs_an_undo(timeline):
    with pytest.raises(IllegalMove):
        timeline.redo()


def test_a_new_move_discards_the_redo_and_can_itself_be_undone():
    changed = PLAYED.undo().after_own_move("another card")
    with pytest.raises(IllegalMove):
        changed.redo()
    assert changed.undo().now == "my turn"


def test_redo_survives_the_others_choosing_their_passes_again():
    passed = Timeline("dealt").after_own_move("my pass").after_other_move("all passed")
    assert passed.undo().after_other_move("they chose again").redo().now == "all passed"

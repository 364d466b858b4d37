import json

import pytest
from django.contrib.auth.models import AnonymousUser

from followsuit.accounts.models import User
from followsuit.learn import progress
from tutorial import library
from tutorial.scene import Accepted, Address

pytestmark = pytest.mark.django_db

FIRST, SECOND, THIRD, *_ = library.course("hearts", "rules")


@pytest.fixture
def guest():
    return User.objects.create_user("guest-1", is_guest=True)


@pytest.fixture
def user():
    return User.objects.create_user("ada")


def reach(user, lesson, step):
    progress.record(user, lesson, Accepted(Address(step), step > lesson.completing_step))


def finish(user, lesson):
    reach(user, lesson, len(lesson.steps))


def standing(user):
    return [(each.done, each.step) for each in progress.summary(user)[0].lessons[:3]]


def test_a_summary_counts_each_course_in_one_query(user, django_assert_num_queries):
    finish(user, FIRST)
    reach(user, SECOND, 2)
    with django_assert_num_queries(1):
        hearts, *others = progress.summary(user)
    assert (hearts.title, hearts.done) == ("Hearts rules", 1)
    assert (hearts.up_next.lesson, hearts.up_next.step) == (SECOND, 2)
    assert not any(course.done for course in others)
    assert hearts.total + sum(course.total for course in others) == len(library.lessons())


def test_a_visitor_has_done_nothing(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert standing(AnonymousUser()) == [(False, 1)] * 3


def test_taking_a_lesson_again_leaves_it_finished(user):
    finish(user, FIRST)
    reach(user, FIRST, 2)
    assert standing(user)[0] == (True, 1)


def test_a_merge_keeps_every_finish_and_the_latest_step(guest, user):
    finish(user, FIRST)
    reach(guest, FIRST, 2)
    reach(guest, SECOND, 3)
    reach(user, SECOND, 2)
    finish(guest, THIRD)
    progress.merge(guest, user)
    assert standing(user) == [(True, 1), (False, 2), (True, 1)]
    assert progress.export(guest) == []


def test_merging_a_player_into_themselves_loses_nothing(user):
    finish(user, FIRST)
    progress.merge(user, user)
    assert standing(user)[0] == (True, 1)


def test_progress_outlives_a_lesson_that_was_removed_or_shortened(user):
    reach(user, FIRST, 2)
    finish(user, SECOND)
    user.lessons.filter(lesson=FIRST.key).update(step=99)
    user.lessons.filter(lesson=SECOND.key).update(lesson="hearts/gone")
    assert standing(user) == [(False, 1)] * 3


def test_an_export_is_plain_json(user):
    reach(user, FIRST, 2)
    (row,) = json.loads(json.dumps(progress.export(user)))
    assert (row["lesson"], row["step"], row["finished_at"]) == (FIRST.key, 2, None)

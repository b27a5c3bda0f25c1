"""First store, and only then send: with a disk that is slow, full or shared."""

import pytest

from playsnap.table.messages import Configure, Host, Sit
from playsnap.table.views import Refusal
from tests.table.scene import MATCH, Scene


def test_news_waits_for_its_write_and_later_messages_wait_in_order():
    scene = Scene()
    scene.store.delay_ms = 500
    sent = len(scene.sent)

    for message in (Sit(1, name="Ada"), Configure(pace_ms=800), Host("deal")):
        scene.host(message)
    scene.run(499)
    assert len(scene.sent) == sent
    assert not scene.runner.is_idle

    scene.run(1_001)
    assert [(at, type(news).__name__) for at, news in scene.sent[sent:]] == [
        (500, "Setup"),
        (1_000, "Setup"),
        (1_500, "Setup"),
        (1_500, "View"),
    ]
    assert scene.stored.state.game.players == ("Ada", "Panda")


def test_a_slow_disk_does_not_decide_a_race():
    scene = Scene(MATCH, lags=[0, 300])
    scene.store.delay_ms = 900
    scene.deal(2).press(0, 460)
    scene.press(1, 400)

    assert scene.until("race").snaps == [[1]]


@pytest.mark.parametrize("delay_ms", [0, 500])
def test_a_move_that_cannot_be_stored_is_never_shown_and_play_goes_on_afterwards(delay_ms):
    scene = Scene(MATCH).deal(1)
    before = scene.view
    scene.store.is_full, scene.store.delay_ms = True, delay_ms

    scene.until("pause")
    assert (scene.view.paused, scene.view.face_up) == ("disk", before.face_up)
    assert [each.reason for each in scene.news(Refusal)] == ["Snap cannot save: the disk is full."]

    scene.store.is_full = False
    scene.host("resume")
    assert scene.until("flip").view.matches


def test_with_the_store_away_the_last_view_is_paused_until_a_check_gets_through():
    scene = Scene(MATCH).deal(1)
    before, stored = scene.view, scene.stored
    scene.store.is_away = True

    scene.until("pause")
    scene.pages[1].drop()
    scene.run(60_000)
    assert (scene.view.paused, scene.view.face_up) == ("disk", before.face_up)
    assert [each.reason for each in scene.news(Refusal)] == ["Snap cannot save: it is away."]
    assert scene.pages[0].connected

    scene.store.is_away = False
    scene.check(scene.runner)
    assert (scene.pages[0].connected, scene.stored) == (False, stored)


def test_a_write_whose_answer_was_lost_is_found_by_those_who_come_back():
    scene = Scene(MATCH).deal(1)
    scene.store.loses_answers = True
    scene.run(10_000)
    assert scene.runner.is_closed

    scene.store.loses_answers = False
    scene.pages[0].connect()
    scene.run(0)
    assert (scene.pages[0].view.paused, len(scene.stored.entries)) == ("away", 2)
    assert scene.pages[0].view.matches


def test_a_check_does_not_take_the_tables_own_write_for_another_writers():
    scene = Scene()
    runner, asked_at = scene.runner, scene.runner.version
    scene.store.delay_ms = 500
    scene.host(Sit(1, name="Ada"))

    runner.check(asked_at, asked_at + 1)  # it has landed, and the answer is on its way
    scene.run(500)
    runner.check(asked_at, asked_at)  # the check was overtaken
    assert not runner.is_closed

    runner.check(runner.version, runner.version + 1)
    assert runner.is_closed


def test_the_loser_of_two_writers_hangs_up_and_shows_nothing_more():
    scene = Scene(MATCH).deal(1)
    first, stayer = scene.runner, scene.pages[1]
    scene.start()
    scene.pages[0].connect()
    scene.host("count")
    scene.host("deal")
    scene.host("pause")
    newer = scene.stored

    scene.run(10_000)

    assert (first.is_closed, stayer.connected) == (True, False)
    assert stayer.view.face_up == (("8H", 1), None)
    assert scene.stored == newer


def test_a_setup_that_was_sent_does_not_change():
    scene = Scene()
    setup = scene.setup

    scene.arrive()
    scene.host(Sit(1, name="Ada"))

    assert [player.name for player in setup.players] == ["Fox", "Panda"]


def test_a_message_that_changes_nothing_is_not_stored_and_only_its_sender_is_answered():
    scene = Scene()
    version, sent, heard = scene.stored.version, len(scene.sent), []
    scene.run(0)
    scene.pages[1].hear = heard.append

    scene.receive("page 1", Sit(2))
    scene.run(0)

    assert (scene.stored.version, len(scene.sent), heard) == (version, sent, [scene.setup])

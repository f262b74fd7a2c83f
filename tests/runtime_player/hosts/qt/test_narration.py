import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from runtime_player.console.seats import Occupant
from runtime_player.hosts.qt import voice
from runtime_player.hosts.qt.presenter import presenter
from runtime_player.hosts.qt.window import GameWindow
from tests.designer_app.driver import show
from tests.listening import RESULT, WITH_TURNS, play_by_ear
from tests.runtime_player.hosts.qt.staging import screens_for
from tests.runtime_player.screens.visiting import example

KEYS = {"ArrowDown": "Down", "Enter": "Return", ".": "Period"}
SHORT = ("tic_tac_toe", "four_in_a_row")  # they must come to an end


@pytest.fixture(autouse=True)
def own_wishes_and_luck(monkeypatch):
    monkeypatch.setattr("runtime_player.screens.career.fresh_seed", lambda: 1)
    presenter.cache_clear()
    yield
    presenter.cache_clear()


def ear_at(window):
    told, tell = [], window.log.tell
    window.log.tell = lambda one, **how: (told.append(one.text), tell(one, **how))

    def press(name):
        told.clear()
        QTest.keyClick(window.focusWidget(), Qt.Key[f"Key_{KEYS.get(name, name.upper())}"])
        QApplication.processEvents()
        while window.screens.session.wake_after() is not None and window.view.isVisible():
            window.screens.session.hurry()
            window.screens.session.skip_wait()
            window.view.refresh()
        return " ".join(str(text) for text in told if text)

    return press


@pytest.mark.parametrize("name", WITH_TURNS)
def test_every_example_with_turns_is_played_by_keys_and_narration_alone(qtbot, name):
    window = show(qtbot, GameWindow(screens_for(example(name))))
    window.setUpdatesEnabled(False)
    moves = 50 if name in SHORT else 4
    story = play_by_ear(ear_at(window), moves)
    session = window.screens.session
    seats = dict(zip(session.manifest.players, session.occupants, strict=True))
    assert len(story) == sum(seats[move.player] == Occupant.PERSON for move in session.history)
    assert bool(RESULT.search(story[-1])) == session.is_over()
    assert session.is_over() or (len(story) == moves and name not in SHORT)


def speaking_with(qtbot, monkeypatch, engine):
    speaker = voice.Voice(engine)
    monkeypatch.setattr(voice, "voice", lambda: speaker)
    return speaker.speech, show(qtbot, GameWindow(screens_for(example("tic_tac_toe"))))


def test_the_voice_speaks_and_an_answer_cuts_in(qtbot, monkeypatch):
    speech, window = speaking_with(qtbot, monkeypatch, "mock")
    words = []
    speech.sayingWord.connect(lambda word, *_: words.append(word))
    for name in ("F3", "b"):
        ear_at(window)(name)
    qtbot.waitUntil(lambda: words[-2:] == ["The", "board"])
    assert window.log.isHidden()


def test_with_no_voice_that_is_said_and_the_text_is_shown(qtbot, monkeypatch):
    _, window = speaking_with(qtbot, monkeypatch, "none such")
    ear_at(window)("F3")
    assert window.log.isVisible() and "There is no voice" in window.log.toPlainText()

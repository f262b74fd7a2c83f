from model.text import read_game
from model.validation import analyse
from runtime_player.console.loading import LOADING_TIME
from tests.runtime_player.screens.visiting import Visit

CAVES = """format 1
game "Caves"
player Solo
board square(2, 2)
variable out = no
move Leave:
    out = yes
ending Out:
    require out
    win(Solo)
level Mouth:
    about "Mind your head."
level Depths
screen Loading:
    heading "{level name}"
    text "{level note}"
    readout = `level loaded`, style bar
"""


def built(visit):
    while visit.screens._building:
        visit.screens._building.result()
        visit.screens.shown()
    return visit


def test_a_level_is_announced_while_it_is_built_and_then_starts_by_itself():
    assert not analyse(read_game(CAVES).game).problems
    visit = Visit(CAVES).press("Play")
    assert visit.name == "Loading" and visit.texts() == ["Level 1: Mouth", "Mind your head."]
    built(visit).wait(LOADING_TIME // 2)
    assert visit.readouts()["bar"].fraction == 0.5
    assert visit.wait().name == "Game"
    visit.play("Leave").wait().press("Next level")
    assert visit.texts() == ["Level 2: Depths"]
    visit.screens.finish_loading()
    assert visit.name == "Game" and dict(visit.session.manifest.options)["level"] == 2


def test_a_host_is_woken_if_loading_ends_just_after_it_has_drawn():
    now = [0]
    visit = built(Visit(CAVES, clock=lambda: now[0]).press("Play"))
    assert visit.name == "Loading"
    now[0] = LOADING_TIME
    assert visit.screens.wake_after() == 0 and visit.name == "Game"


def test_restarting_a_level_does_not_load_it_again():
    visit = built(Visit(CAVES).press("Play")).back()
    assert visit.name == "Game" and not visit.screens.is_loading()
    assert visit.press("Restart").name == "Game"


def test_trying_the_screen_loads_a_level():
    visit = Visit(CAVES, first="Loading")
    assert visit.name == "Loading" and built(visit).wait().name == "Game"

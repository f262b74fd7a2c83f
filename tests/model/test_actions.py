import pytest

from designer_app.explaining.scenarios.running import run_scenarios
from generators.cartridges import make_cartridge
from generators.compiler import Build, compile_game
from generators.targets.python import load_python
from model.edits import remove_part, rename
from model.text import read_game, write_game
from model.validation import analyse
from model.wording import Explained
from runtime_player.cartridge import start_session
from runtime_player.kernel.rules import HOLDS, Key
from tests.jumping import JUMPING

SCENARIO = "\nscenario Hops:\n    press Jump Jump LEFT `Open fire`\n    expect jumps of Red == 1\n"


def read(text):
    return read_game(text).game


def errors(text):
    return [str(problem.message) for problem in analyse(read(text)).errors]


def test_an_action_makes_a_move_and_is_held_through_a_traits_parameters():
    session = start_session(make_cartridge(read(JUMPING)), 1)
    session.key(Key.OWN_1)
    session.key(Key.OWN_2, 1)
    session.advance(300)
    session.key_up(Key.OWN_2, 1)
    session.advance(300)
    said = [str(value) for value in session.display.values]
    assert said == ["jumps of Red: 1", "jumps of Blue: 0", "heat of Red: 0", "heat of Blue: 3"]


def test_a_scenario_presses_actions():
    game = read(JUMPING + SCENARIO)
    assert read(write_game(game)) == game
    wrong = read(JUMPING + SCENARIO.replace("== 1", "== 2"))
    results = run_scenarios(game, (*game.scenarios, *wrong.scenarios))
    assert [failure is None for _, failure in results] == [True, False]


def test_renaming_follows_an_action_and_deleting_frees_its_moves():
    game = read(JUMPING.replace("key left", "key Jump") + SCENARIO)
    text = write_game(rename(game, ("actions", 0), "Big leap"))
    assert "Jump" not in text.replace("Jumping", "")
    assert not errors(text)
    assert remove_part(game, ("actions", 0)).moves[0].key is None


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("key left", "key Jmp", "There is no key or action “Jmp”."),
        ("space z; q", "p", "An action cannot have the key “p”."),
        ("mouse right", 'keyboard "z"', "“z” already makes Jump."),
        ("board square", "action Up\nboard square", "“Up” is a built-in key."),
    ],
)
def test_mistakes_are_named(old, new, said):
    assert errors(JUMPING.replace(old, new)) == [said]


def test_a_device_gives_actions_its_spare_buttons_or_refuses():
    small = compile_game(read(JUMPING), build=Build.SMALL)
    rules = load_python(small.program).new_rules()
    keys = {move.name: rules.key_of(at) for at, move in enumerate(small.manifest.moves)}
    assert (keys["Count"], keys["Hold Open fire"]) == (Key.ACTION, Key.UP + HOLDS)
    more = "".join(f"move `{key}`, key {key}:\n    jumps = 0\n" for key in ("up", "down", "right"))
    with pytest.raises(Explained, match="no button left for the action “Open fire”"):
        compile_game(read(JUMPING + more), build=Build.SMALL)

from runtime_player.kernel.rules import Key
from runtime_player.screens.store import Store
from tests.jumping import JUMPING
from tests.runtime_player.screens.visiting import Visit


def at_controls(store=None, text=JUMPING):
    return Visit(text, store).press("Controls")


def test_actions_have_the_designers_inputs_or_else_spare_ones():
    assert at_controls().buttons()[:6] == [
        *("Left: Left arrow", "Gamepad: Stick left"),
        *("Jump: Z, Space", "Gamepad: Bottom button"),
        *("Open fire: X, Right click", "Gamepad: Right button"),
    ]


def test_a_key_that_is_in_use_is_swapped_and_the_result_is_kept_until_it_is_reset(tmp_path):
    visit = at_controls(Store(tmp_path)).press("Jump: Z, Space")
    assert "Jump: press a key…" in visit.buttons()
    visit.screens.catch("q")
    assert visit.notice == "That was for Jump of person 2, which now has: Z."
    visit.press("Gamepad: Bottom button").screens.catch("pad 2 north")

    again = at_controls(Store(tmp_path), JUMPING.replace("action Jump", "action New\naction Jump"))
    meaning = again.screens.controls.meaning
    assert [meaning(name) for name in ("q", "z", "space", "pad 1 north")] == [
        *((Key.OWN_2, 0), (Key.OWN_2, 1), None, (Key.OWN_2, 0))
    ]
    again.press("Use the usual controls")
    assert "Jump: Z, Space" in at_controls(Store(tmp_path)).buttons()


def test_the_prompt_names_the_keys_that_have_been_chosen():
    visit = at_controls()
    usual = str(visit.screens.session.display.detail)
    visit.press("Left: Left arrow").screens.catch("f")
    visit.screens.shown()
    assert "Up arrow, Down arrow, F, Right arrow" in str(visit.screens.session.display.detail)
    visit.press("Use the usual controls").screens.shown()
    assert str(visit.screens.session.display.detail) == usual and "arrow" in usual


def test_escape_or_another_device_calls_the_choice_off():
    visit = at_controls()
    for name in ("escape", "pad 1 west"):
        visit.press("Jump: Z, Space").screens.catch(name)
    assert "Jump: Z, Space" in visit.buttons()


def test_damaged_controls_go_back_to_the_usual(tmp_path):
    (tmp_path / "controls.json").write_text('{"z": [9, "Jump"]}')
    visit = Visit(JUMPING, Store(tmp_path))
    assert visit.notice == "The saved controls are damaged, and are back to the usual ones."
    assert visit.screens.controls.meaning("z") == (Key.OWN_1, 0)

"""Whatever the text can say, the visual editors can show and change.

A new field of the metamodel fails here until it has a control. Buttons, fields, menus and slots
are found by themselves. If it takes a canvas or a drag, add the gesture to `scripts.py`; if its
control needs a new sort of part, add one to `everything.game`.
"""

import shutil
from pathlib import Path
from typing import Literal

import pytest

from designer_app.panels.outline_entries import outline_entries
from designer_app.window.main_window import DesignerWindow
from model.game import Game, Named
from model.packages import installing
from tests.designer_app.driver import settle, show
from tests.designer_app.packages.samples import library
from tests.designer_app.reach.explorer import Explorer, close_everything
from tests.designer_app.reach.fields import everything_sayable
from tests.designer_app.reach.scripts import SCRIPTS
from tests.designer_app.reach.witness import Witness
from tests.sheets import BLUE, GREEN, RED, sheet
from tests.wavs import tone


def test_the_walk_finds_the_fields_and_values_of_a_later_feature():
    class Die(Named):
        faces: Literal["pips", "numbers"] | None = None

    class Later(Game):
        dice: tuple[Die, ...] = ()

    assert everything_sayable(Later) >= {"Later.dice", "Die.name", "Die.faces = pips", "Call.args"}


@pytest.mark.lengthy
def test_every_field_of_the_metamodel_is_shown_and_changed_in_the_window(qtbot, tmp_path):
    installing.add([library(tmp_path)])
    window = show(qtbot, DesignerWindow(), 1700, 1500)
    (tmp_path / "boing.wav").write_bytes(tone(440))
    sheet(tmp_path / "blink.png", RED, GREEN, BLUE, RED)
    window.files.open(Path(shutil.copy(Path(__file__).with_name("everything.game"), tmp_path)))
    settle()
    assert not window.document.errors
    # Compiling the game after each of a thousand edits would only slow the walk.
    window.document.changed.disconnect(window.workspace.player.build.start)
    places = [entry.place for entry in outline_entries(window.document.game)]
    witness = Witness(window)
    explorer = Explorer(window, witness)
    window.setUpdatesEnabled(False)
    for place, script in SCRIPTS:
        close_everything()
        witness.start_again(place, reopen=True)
        for gesture in script(window, tmp_path):
            witness.watch(gesture)
    for place in places:
        explorer.explore(place)
    sayable = everything_sayable()
    shown = witness.shown(sayable)
    witness.start_again(places[0])

    faults = [
        *(f"No control changes {claim}" for claim in sayable - witness.changed.keys()),
        *(f"No editor shows {claim}" for claim in (sayable & witness.changed.keys()) - shown),
        *(f"Changing {path} loses “{comment}”" for comment, path in witness.lost_comments),
    ]
    assert not faults, "\n".join(sorted(faults))

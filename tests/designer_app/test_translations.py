import ast
import re
import shutil
import subprocess
import sysconfig
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
)

from designer_app import translations
from designer_app.editors.cards.offer_list import OfferList
from designer_app.editors.trait.gallery import TraitTile
from designer_app.exporting import EXPORTERS
from designer_app.panels.outline_entries import outline_entries
from designer_app.widgets.icon_grid import IconGrid
from designer_app.window.gallery import GameTile
from designer_app.window.main_window import DesignerWindow
from model.cards import Blank
from runtime_player.hosts.qt.translation import CONTEXT, say, tr
from tests.designer_app.driver import find_all, popup, press_button, settle, show
from tests.designer_app.exporting.driving import made
from tests.designer_app.panels.playtest.playtesting import finished, plan
from tests.designer_app.panels.timeline.driving import guest
from tests.designer_app.window.driving import player

# No name has a letter in it, so any word on the screen is the product's own.
WORDLESS = """format 1
use board_games
game "#0"
option `#1` = 3
player `#2`
player `#3`, facing south
board square(4, 4)
zone `#4` = a4..d4
pile `#5`
variable `#6` = 0
trait `#7`:
    move `#8`:
        go(here + forward)
token `#9`:
    is `#7`
setup:
    . . . 2
    . . . .
    . . . .
    1 . . .
    1 = `#9` of `#2`
    2 = `#9` of `#3`
rule `#10` when turn_starts:
    `#6` += 1
ending `#11`:
    require cannot_move(current)
    lose(current)
"""
NOT_WORDS = re.compile(
    r"Board games|Cascades|Pushing|Puzzles|Real time|"  # the names of the libraries' files
    r"Arcade|Cards|Dice games|"
    r"(?<=\d )(bytes|kB)|"  # QLocale words sizes in the user's language
    r"Meeplesmith|Ctrl\S*|(Shift\+)?F\d+|\([A-Z]\)|\b[a-d][1-4]\b|\S*\.(game\w*|html|py|pdf|json)"
    r"|\S*\.(zip|txt|bin|mpy|c|h)\b|\S*0_c\b|Makefile|</?qt>"
)


class Bracketing(QTranslator):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        if context != CONTEXT:
            return text
        self.asked.add(text)
        return f"⟦{text}⟧"


@pytest.fixture
def bracketing(qtbot, qapp):
    translator = Bracketing()
    qapp.installTranslator(translator)
    yield translator
    qapp.removeTranslator(translator)


def screens(window, tmp_path):
    """Shows each in turn."""
    yield "gallery"
    window.files.open(None)
    yield "empty game"
    (tmp_path / "0.game").write_text(WORDLESS)
    window.files.open(tmp_path / "0.game")
    settle()
    assert player(window).view.session
    for entry in outline_entries(window.document.game):
        window.workspace.go_to(entry.place)
        yield entry.place
    window.search()
    yield "search"
    popup().close()
    window.export()
    dialog = find_all(window, None, QDialog)[0]
    for kind, exporter in EXPORTERS.items():
        press_button(dialog, say(exporter.title))
        made(dialog)
        yield kind
    dialog.close()
    window.commands["plan"].trigger()
    yield "empty playtest"
    popup().close()
    plan(window, 20)
    window.commands["playtest"].trigger()
    view = finished(window)
    yield "playtest"
    label, example = view.cards["length"].section.examples[0]
    window.workspace.show_game(example, say(label))
    guest(window)
    yield "replay"
    window.commands["problems"].trigger()
    window.document.set(tr("Delete"), ("endings", 0, "cards", 1, "args", 0), Blank())
    yield "problem"
    window.play()
    window.close()
    yield "messages"


def texts_of(widget):
    yield from (widget.accessibleName(), widget.toolTip())
    yield from (action.text() for action in widget.actions())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    if isinstance(widget, QLineEdit | QPlainTextEdit):
        yield widget.placeholderText()
    if isinstance(widget, OfferList):
        # A library's traits and cards are in its author's words.
        offers = map(widget.offer_at, range(widget.count()))
        own = (row for row, offer in enumerate(offers) if not (offer and offer.is_authored))
        yield from (widget.item(row).text() for row in own)
    elif isinstance(widget, QComboBox | QAbstractItemView):
        model = widget.model()
        yield from (model.index(row, 0).data() or "" for row in range(model.rowCount()))


def untranslated(text):
    while (outside := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
        text = outside
    return re.search(r"[A-Za-z]", NOT_WORDS.sub("", text))


def is_nameless_control(widget):
    controls = QAbstractButton | QAbstractItemView | QAbstractSpinBox | QComboBox | QLineEdit
    is_inner = isinstance(widget.parentWidget(), QAbstractSpinBox | QLineEdit)
    is_control = isinstance(widget, controls | QPlainTextEdit) and not is_inner
    return is_control and not (widget.accessibleName() or getattr(widget, "text", str)())


def test_every_screen_is_translated_and_every_control_has_a_name(qtbot, bracketing, tmp_path):
    window = show(qtbot, DesignerWindow(), 1400, 900)
    bare, nameless = set(), set()
    for screen in screens(window, tmp_path):
        settle()
        # An example's or a trait's title is its author's, and an icon's name is its font's.
        authored = GameTile | TraitTile | IconGrid
        widgets = [one for one in find_all(window) if not isinstance(one, authored)]
        bare |= {text for widget in widgets for text in texts_of(widget) if untranslated(text)}
        nameless |= {(screen, type(one).__name__) for one in widgets if is_nameless_control(one)}
    assert (sorted(bare), nameless) == ([], set())
    assert len(bracketing.asked) > 200
    assert bracketing.asked - translations.source_texts().keys() == set()


def test_only_literal_texts_are_marked():
    computed = {
        f"{path.as_posix()}: {ast.unparse(call)}"
        for path, call in translations.marked_calls()
        if not isinstance(call.args[0], ast.Constant)
    }
    assert computed == {"runtime_player/hosts/qt/translation.py: phrase(text, **values)"}


def test_a_translators_work_is_kept_compiled_and_loaded(qtbot, qapp, tmp_path):
    catalogue = tmp_path / "meeplesmith_fr.ts"
    translations.update_catalogue(catalogue)
    tree = ElementTree.parse(catalogue)
    [message] = (one for one in tree.iter("message") if one.findtext("source") == "Luck #{seed}")
    message.find("translation").text = "Hasard n° {seed}"
    message.find("translation").attrib.clear()
    tree.write(catalogue, "utf-8")
    translations.update_catalogue(catalogue)
    lrelease = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts"))
    subprocess.run([lrelease, catalogue], check=True, capture_output=True)

    assert translations.install_translations(qapp, QLocale("de_DE"), tmp_path) == []
    installed = translations.install_translations(qapp, QLocale("fr_CA"), tmp_path)
    try:
        assert (tr("Luck #{seed}", seed=7), tr("Restart")) == ("Hasard n° 7", "Restart")
    finally:
        for translator in installed:
            qapp.removeTranslator(translator)

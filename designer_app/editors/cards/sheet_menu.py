"""The menu of a sheet, with its less usual settings."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from designer_app.deleting import delete_part
from designer_app.document import Document
from designer_app.editors.cards.clipboard import copied_cards
from designer_app.editors.cards.lanes import Sheet
from designer_app.editors.cards.notes import edit_note
from designer_app.editors.cards.picture import starter
from designer_app.editors.cards.popups import passing_menu
from designer_app.new_parts import can_shift, duplicate_part, shift_part
from designer_app.widgets.buttons import menu_item
from designer_app.widgets.marks import add_stop_item, add_why_item
from model.cards import Blank, Name
from model.game import Ending, Move, Rule
from model.paths import Path, get_at
from model.validation.plan import Origin
from model.vocabulary.word import Sort
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr

YES = Name(name="yes")
KEYS: dict[str | None, Phrase] = {
    None: phrase("No key"),
    "up": phrase("Up arrow"),
    "down": phrase("Down arrow"),
    "left": phrase("Left arrow"),
    "right": phrase("Right arrow"),
    "action": phrase("Action key"),
}
PASSES: dict[str | None, Phrase] = {
    None: phrase("Not a pass"),
    "any_time": phrase("A pass, at any time"),
    "when_stuck": phrase("A pass, only when stuck"),
}
TIMINGS: dict[str | None, Phrase] = {
    None: phrase("On one’s own turn"),
    "together": phrase("All choose at the same time, unseen"),
    "out_of_turn": phrase("Also on the turns of others"),
}


def set_setting(document: Document, path: Path, field: str, value: object) -> None:
    document.set(tr("Change {name}", name=get_at(document.game, path).name), (*path, field), value)


def open_sheet_menu(
    beside: QWidget, document: Document, path: Path, paste: Callable[[], object]
) -> None:
    sheet: Sheet = get_at(document.game, path)
    menu, change = passing_menu(beside), partial(set_setting, document, path)
    if isinstance(sheet, Move):
        _add_move_items(menu, sheet, change, _keys_for(document, path))
    if isinstance(sheet, Move | Rule | Ending):
        text = tr("Remove the picture") if sheet.picture else tr("Add a picture")
        picture = None if sheet.picture else starter(document.game, path)
        menu_item(menu, text, partial(change, "picture", picture), "image-outline")
    menu_item(menu, tr("Paste"), paste, "content-paste").setEnabled(bool(copied_cards()))
    menu_item(menu, tr("Note…"), partial(edit_note, beside, document, path), "note-text-outline")
    menu_item(menu, tr("Duplicate"), partial(duplicate_part, document, path), "content-copy")
    for text, step, icon in ((tr("Move up"), -1, "arrow-up"), (tr("Move down"), 1, "arrow-down")):
        action = menu_item(menu, text, partial(shift_part, document, path, step), icon)
        action.setEnabled(can_shift(document.game, path, step))
    if isinstance(sheet, Move | Rule | Ending):
        menu.addSeparator()
        add_stop_item(menu, document.spotlight, Origin(None, path))
        add_why_item(menu, document.spotlight, Origin(None, path))
        menu.addSeparator()
    delete = partial(delete_part, beside.window(), document, path)
    menu_item(menu, tr("Delete"), delete, "trash-can-outline")
    menu.popup(beside.mapToGlobal(beside.rect().bottomLeft()))


def _keys_for(document: Document, path: Path) -> dict[str | None, Phrase]:
    """The built-in ones, the game's actions and, in a trait, its parameters that are keys."""
    names = [action.name for action in document.game.actions]
    if path[0] == "traits":
        for at, parameter in enumerate(get_at(document.game, path[:2]).parameters):
            if document.analysis.sort_at((*path[:2], "parameters", at, "value")) is Sort.KEY:
                names.append(parameter.name)
    return KEYS | {name: phrase("Key: {name}", name=name) for name in names}


def _add_move_items(
    menu: QMenu, move: Move, change: Callable[[str, object], None], keys: dict[str | None, Phrase]
) -> None:
    condition = partial(change, "forced", Blank(sort="flag"))
    menu_item(menu, tr("Forced only if…"), condition).setEnabled(move.forced in (None, YES))
    follow_up = partial(change, "follow_up", not move.follow_up)
    _add_ticked(menu, tr("Only as a follow-up"), follow_up, move.follow_up)
    submenus: Mapping[str, tuple[str, dict[str | None, Phrase]]] = {
        "timing": (tr("When it is made"), TIMINGS),
        "passes": (tr("Passing"), PASSES),
        "key": (tr("Key"), keys),
    }
    for field, (title, choices) in submenus.items():
        submenu = menu.addMenu(title)
        for value, text in choices.items():
            is_on = value == getattr(move, field)
            _add_ticked(submenu, say(text), partial(change, field, value), is_on)
    menu.addSeparator()


def _add_ticked(menu: QMenu, text: str, on_click: Callable[[], object], is_on: bool) -> None:
    action = menu_item(menu, text, on_click)
    action.setCheckable(True)
    action.setChecked(is_on)

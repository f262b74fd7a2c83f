"""The traits of a token or of another trait, each with its parameters."""

from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.cards.faces import explanation
from designer_app.editors.cards.notes import notes_of
from designer_app.editors.cards.painting import paint_frame
from designer_app.editors.cards.popups import passing_menu
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.cards.tints import wash
from designer_app.widgets.buttons import button, icon_button, menu_item
from designer_app.widgets.labels import ElidedLabel, IconLabel, heading, plain_tip, text_label
from designer_app.widgets.layouts import STRETCH, clear, column, row
from model.diagram import included_traits
from model.edits import fresh_name, label
from model.game import Behaving, Game, Trait, TraitUse
from model.paths import Path, append_at, exists_at, get_at, remove_at, set_at
from runtime_player.hosts.qt.translation import tr


def about_of(trait: Trait) -> str:
    return " ".join(paragraph.text for paragraph in trait.about)


class TraitList(QWidget):
    go_to = Signal(object)

    def __init__(self, document: Document, path: Path, title: str) -> None:
        super().__init__()
        self._document, self._path = document, path
        self._shown: object = None
        self._chips = column(gap=6)
        self._add = button(tr("Add"), self._offer, "plus", "dashed")
        self._add.setAccessibleName(tr("Add a trait"))
        self.setLayout(column(heading(title), self._chips, row(self._add, STRETCH)))

    def refresh(self) -> None:
        analysis = self._document.analysis
        holder: Behaving = get_at(analysis.game, self._path)
        shown = [
            (
                use.name,
                len(use.args) > len(_parameters(trait)) and len(use.args),
                notes_of(use),
                trait,
                self._trouble(at),
            )
            for at, use in enumerate(holder.traits)
            for trait in [analysis.traits.get(use.name)]
        ]
        if shown != self._shown:
            self._shown = shown
            clear(self._chips)
            for at, use in enumerate(holder.traits):
                self._chips.addWidget(self._chip(at, use, analysis.traits.get(use.name)))

    def _trouble(self, at: int) -> str:
        path = (*self._path, "traits", at)
        problems = self._document.analysis.problems
        return " ".join(explanation(one) for one in problems if one.path in (path, (*path, "name")))

    def _chip(self, at: int, use: TraitUse, trait: Trait | None) -> QWidget:
        path, chip = (*self._path, "traits", at), _Chip()
        title = row(
            IconLabel("puzzle-outline", "link", 15),
            name := ElidedLabel(use.name, "strong"),
            gap=5,
            grow=name,
        )
        if any(own is trait for own in self._document.game.traits):
            opening = tr("Open {name}", name=use.name)
            title.addWidget(
                icon_button(opening, "pencil-outline", partial(self._open, use.name), 24)
            )
        removing = tr("Remove {name}", name=use.name)
        title.addWidget(icon_button(removing, "close", partial(self._remove, path, removing), 24))
        lines = column(title, gap=1, margins=(9, 3, 4, 4))
        names = _parameters(trait)
        for index in range(max(len(names), len(use.args)) if trait else 0):
            slot = SlotEditor(
                self._document, (*path, "args", index), partial(_completed, path, trait, index)
            )
            parameter = label(names[index]) if index < len(names) else tr("extra")
            slot.setAccessibleName(
                tr("{parameter} of {trait}", parameter=parameter, trait=use.name)
            )
            lines.addLayout(column(text_label(parameter, "small"), slot, gap=0))
        if notes := notes_of(use):
            lines.addWidget(text_label(notes, "small", wrap=True))
        if trouble := self._trouble(at):
            lines.addWidget(text_label(trouble, "error", wrap=True))
        chip.setLayout(lines)
        chip.setAccessibleName(use.name)
        chip.setToolTip(plain_tip(about_of(trait)) if trait else "")
        return chip

    def _open(self, name: str) -> None:
        names = [trait.name for trait in self._document.game.traits]
        self.go_to.emit(("traits", names.index(name)))

    def _remove(self, path: Path, text: str) -> None:
        self._document.edit(text, remove_at(self._document.game, path))

    def _offer(self) -> None:
        analysis, menu = self._document.analysis, passing_menu(self)
        holder: Behaving = get_at(analysis.game, self._path)
        menu.setToolTipsVisible(True)
        for name, trait in analysis.traits.items():
            use = TraitUse(name=name)
            action = menu_item(menu, name, partial(self._use, analysis.game, use), "puzzle-outline")
            action.setToolTip(plain_tip(about_of(trait)))
            is_circular = any(inner is holder for inner in included_traits(analysis, use))
            action.setEnabled(
                not is_circular and all(other.name != name for other in holder.traits)
            )
        menu.addSeparator()
        menu_item(menu, tr("New trait"), self._new, "plus")
        menu.popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def _use(self, game: Game, use: TraitUse) -> None:
        text = tr("Add {name}", name=use.name)
        self._document.edit(text, append_at(game, (*self._path, "traits"), use))

    def _new(self) -> None:
        game = self._document.game
        name = fresh_name(self._document.analysis.traits.values(), tr("Trait"))
        self._use(append_at(game, ("traits",), Trait(name=name)), TraitUse(name=name))
        self._open(name)


class _Chip(QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_frame(
                painter, QRectF(self.rect()), wash("indigo", 0.45), wash("indigo", 1.3), radius=12
            )


def _parameters(trait: Trait | None) -> list[str]:
    return [parameter.name for parameter in trait.parameters] if trait else []


def _completed(path: Path, trait: Trait | None, index: int, game: Game) -> Game:
    """Spells out the defaults of the trait's parameters, as far as the one at the index."""
    if trait is None or not exists_at(game, path) or exists_at(game, (*path, "args", index)):
        return game
    given = get_at(game, path).args
    defaults = (parameter.value for parameter in trait.parameters[len(given) : index + 1])
    return set_at(game, (*path, "args"), (*given, *defaults))

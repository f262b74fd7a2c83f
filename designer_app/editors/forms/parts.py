"""Forms for an option and a pile."""

from functools import partial

from designer_app.document import Document
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.forms.form import FormEditor
from designer_app.widgets.fields import ChoiceBox, NumberBox
from designer_app.widgets.layouts import STRETCH, row
from designer_app.widgets.segmented import Segmented
from designer_app.widgets.switch import Switch
from model import limits
from model.cards import Name, Number
from model.game import Option
from model.paths import Path, get_at
from runtime_player.hosts.qt.translation import tr


class PileEditor(FormEditor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        form = self.add_form(tr("Pile"), named=True)
        viewers = {"everyone": tr("Everyone"), "owner": tr("Its owner"), "nobody": tr("Nobody")}
        seen_by = ChoiceBox(tr("Seen by"), viewers.items())
        form.add(tr("Seen by"), form.bind(seen_by, (*path, "seen_by")))
        capacity = NumberBox(tr("Holds at most"), 1, limits.PILE_CAPACITY)
        form.add(tr("Holds at most"), row(form.bind(capacity, (*path, "capacity")), STRETCH))
        form.add("", form.bind(Switch(tr("One for each player")), (*path, "each_player")))
        self.refresh()


class OptionEditor(FormEditor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        form = self._form = self.add_form(tr("Option"), named=True)
        self._sort = Segmented(tr("It is"), {"flag": tr("Yes or no"), "number": tr("A number")})
        self._sort.edited.connect(self._set_sort)
        form.add(tr("It is"), self._sort)
        note = tr("The game on the right, and every export, plays with this value.")
        form.add(tr("Set to"), SlotEditor(document, (*path, "value")), note)
        self._bounds = {
            "lowest": self._add_bound("lowest", tr("At least"), tr("Has a lowest value")),
            "highest": self._add_bound("highest", tr("At most"), tr("Has a highest value")),
        }
        self.refresh()

    def refresh(self) -> None:
        is_number = isinstance(self._option.value, Number)
        self._sort.set_value("number" if is_number else "flag")
        for field, (switch, box) in self._bounds.items():
            bound = getattr(self._option, field)
            self._form.show_row(box.parentWidget(), is_number or bound is not None)
            switch.set_value(bound is not None)
            box.setEnabled(bound is not None)
            box.set_value(bound or 0)

    @property
    def _option(self) -> Option:
        option: Option = get_at(self.document.game, self.path)
        return option

    def _add_bound(self, field: str, name: str, switch_text: str) -> tuple[Switch, NumberBox]:
        switch, box = Switch(switch_text), NumberBox(name, -limits.NUMBER, limits.NUMBER)
        switch.edited.connect(partial(self._limit, field))
        box.edited.connect(partial(self._set_bound, field))
        self._form.add(name, row(box, switch, STRETCH))
        return switch, box

    def _limit(self, field: str, is_limited: bool) -> None:
        value = self._option.value
        number = value.value if isinstance(value, Number) else 0
        self._set_bound(field, number if is_limited else None)

    def _set_bound(self, field: str, bound: int | None) -> None:
        path = (*self.path, field)
        self.document.set(tr("Change the range"), path, bound, path)

    def _set_sort(self, sort: str) -> None:
        if (sort == "number") != isinstance(self._option.value, Number):
            value = Number(value=0) if sort == "number" else Name(name="no")
            fields = {"value": value, "lowest": None, "highest": None}
            option = self._option.model_copy(update=fields)
            self.document.set(tr("Change the option"), self.path, option)

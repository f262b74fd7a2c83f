"""The settings of the whole card, and those of one print on it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtWidgets import QGridLayout, QWidget

from designer_app.editors.forms.form import Form
from designer_app.editors.table.face_scope import PRINT_SORTS, FaceScope
from designer_app.editors.table.icon_field import IconField
from designer_app.editors.table.preview import CardPicture
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.colour_button import ColourButton
from designer_app.widgets.fields import ChoiceBox, NumberBox, ParagraphsField
from designer_app.widgets.image_field import ImageField
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, column, panel, row
from designer_app.widgets.switch import Switch
from generators.art.cards import card_back
from model.faces import NAME_GAP
from model.tables import Print
from runtime_player.hosts.qt.translation import say, tr

_Control = TypeVar("_Control", ChoiceBox, ColourButton, ImageField, NumberBox, Switch)
_LABELS = 52
_COLOURING = ("colour", "choice")


class CardForm(Form):
    def __init__(self, scope: FaceScope) -> None:
        super().__init__(scope.cards.document, _LABELS)
        self._scope, path = scope, (*scope.cards.path, "face")
        for field, name in (("width", tr("Width")), ("height", tr("Height"))):
            box = self.bind(NumberBox(name, 20, 180), (*path, field))
            box.setSuffix(tr(" mm"))
            self.add(name, box)
        ground = self.bind(ColourButton(tr("Colour of the card")), (*path, "colour"))
        self._source = self.bind(
            ChoiceBox(tr("Column that colours the card")), (*path, "colour_from")
        )
        self.add(tr("Colour"), row(ground, self._source, gap=4, grow=self._source))
        self._back = CardPicture(tr("The back"))
        self._back.setFixedSize(60, 80)
        back = self.bind(ColourButton(tr("Colour of the back")), (*path, "back"))
        self.add(tr("Back"), row(column(back, STRETCH), self._back, STRETCH))
        bare = [Print(text=f"{{{NAME_GAP}}}", y=5, height=14, size=10)]
        self.add(
            "", button(tr("Clear the face"), partial(scope.set_prints, tr("Clear the face"), bare))
        )
        usual = tr("Use the usual face")
        self._usual = self.add("", button(usual, partial(scope.set_prints, usual, [])))
        about = tr("This face is made from the columns, until you change something on it.")
        self._about = self.add("", text_label(about, "small", wrap=True))

    def refresh(self) -> None:
        cards = self._scope.cards
        self._source.set_choices([(None, tr("Fixed")), *cards.columns(*_COLOURING)])
        super().refresh()
        self._back.show_face(card_back(cards.table.face))
        self.show_row(self._usual, bool(cards.table.face.prints))
        self.show_row(self._about, not cards.table.face.prints)


class PrintForm(Form):
    def __init__(self, scope: FaceScope) -> None:
        super().__init__(scope.cards.document, _LABELS)
        self._scope = scope
        self._controls: dict[str, Any] = {}
        self._only: dict[QWidget, tuple[str, ...]] = {}
        self.add("", self._commands())
        sorts = ((sort, say(name)) for sort, (name, _) in PRINT_SORTS.items())
        self.add(tr("Sort"), self._for("sort", ChoiceBox(tr("Sort of print"), sorts)))
        self._add_text()
        self._add_art()
        ink = self._for("colour", ColourButton(tr("Colour")))
        source = self._for("colour_from", ChoiceBox(tr("Column that colours it")))
        self.add(tr("Colour"), row(ink, source, gap=4, grow=source))
        sides = (("left", tr("Left")), ("centre", tr("Centre")), ("right", tr("Right")))
        align = self.add(tr("Align"), self._for("align", ChoiceBox(tr("Alignment"), sides)))
        turned = self.add("", self._for("upside_down", Switch(tr("Upside down"))))
        self._only |= dict.fromkeys((align, turned), ("text", "art"))
        box = QGridLayout()
        box.setContentsMargins(0, 0, 0, 0)
        names = {
            "x": tr("Left edge"),
            "y": tr("Top edge"),
            "width": tr("Width"),
            "height": tr("Height"),
        }
        for at, (field, name) in enumerate(names.items()):
            number = self._for(field, NumberBox(name, 0, 100))
            number.setSuffix(" %")
            box.addLayout(column(text_label(name, "small"), number, gap=2), *divmod(at, 2))
        self.add("", box)

    def _commands(self) -> QWidget:
        scope = self._scope
        commands: tuple[tuple[str, str, Callable[[], object]], ...] = (
            (tr("Bring forward"), "arrange-bring-forward", partial(scope.restack, 1)),
            (tr("Send backward"), "arrange-send-backward", partial(scope.restack, -1)),
            (tr("Duplicate"), "content-copy", scope.duplicate),
            (tr("Copy to the opposite corner"), "rotate-right", scope.mirror),
            (tr("Delete from the face"), "trash-can-outline", scope.remove),
        )
        *others, last = (icon_button(*command, 28) for command in commands)
        return panel(row(*others, STRETCH, last, gap=0))

    def _add_text(self) -> None:
        self.text = ParagraphsField(tr("Text"), tr("Such as: Costs {{cost}}"))
        self.text.setFixedHeight(58)
        self.text.edited.connect(
            lambda lines: self._scope.change({"text": "\n".join(lines)}, "text")
        )
        self._gaps = ChoiceBox(tr("Put a column into the text"))
        self._gaps.setPlaceholderText(tr("Put in a column"))
        self._gaps.edited.connect(lambda name: self.text.insertPlainText(f"{{{name}}}"))
        size = self._for("size", NumberBox(tr("Largest size"), 0, 100))
        size.setSpecialValueText(tr("Fill the box"))
        rows = (
            self.add("", column(self.text, self._gaps, gap=4)),
            self.add(tr("Size"), size),
            self.add("", self._for("thin", Switch(tr("Thin letters")))),
        )
        self._only |= dict.fromkeys(rows, ("text",))

    def _add_art(self) -> None:
        source = self._for("column", ChoiceBox(tr("Column that has the art")))
        icon = self._controls["icon"] = IconField()
        icon.edited.connect(lambda name: self._scope.change({"icon": name, "image": None}))
        document = self._scope.cards.document
        image = self._for(
            "image", ImageField(document, tr("Choose a picture"), tr("Remove the picture"))
        )
        rows = (
            self.add(tr("From"), source),
            self.add(tr("Icon"), icon),
            self.add(tr("Picture"), image),
        )
        self._only |= dict.fromkeys(rows, ("art",))

    def _for(self, field: str, control: _Control) -> _Control:
        self._controls[field] = control
        merge = field if isinstance(control, NumberBox) else None
        control.edited.connect(lambda value: self._scope.change({field: value}, merge))
        return control

    def refresh(self) -> None:
        if (one := self._scope.print) is None:
            return
        cards, controls = self._scope.cards, self._controls
        controls["colour_from"].set_choices([(None, tr("Fixed")), *cards.columns(*_COLOURING)])
        arts = cards.columns("icon", "image", "choice")
        controls["column"].set_choices([(None, tr("No column")), *arts])
        self._gaps.set_choices(
            [(NAME_GAP, tr("Name")), *cards.columns("number", "choice", "flag", "text")]
        )
        self._gaps.set_value(None)
        self.text.set_value(one.text.splitlines())
        for field, control in controls.items():
            control.set_value(getattr(one, field))
        for shown, sorts in self._only.items():
            self.show_row(shown, one.sort in sorts)

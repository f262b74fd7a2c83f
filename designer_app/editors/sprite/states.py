"""A sprite's named states, and the settings of the one that is chosen."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidget

from designer_app.deleting import delete_part
from designer_app.editors.board.section import Section
from designer_app.editors.forms.form import Form
from designer_app.editors.forms.narrow import narrow_box
from designer_app.editors.sprite.studio import Studio
from designer_app.new_parts import can_add, shift_part
from designer_app.theme import icon
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.fields import ChoiceBox, NumberBox
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import STRETCH, clear, column, row
from designer_app.widgets.name_field import NameField
from model import limits
from model.edits import fresh_name, label
from model.paths import Path, append_at
from model.sprites import Playing, SpriteState
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr

_PLAYS: dict[Playing, Phrase] = {
    "forward": phrase("Forward"),
    "backward": phrase("Backward"),
    "to_and_fro": phrase("To and fro"),
    "fro_and_to": phrase("Fro and to"),
}
_USUAL_NAMES = (phrase("Idle"), phrase("Walk"), phrase("Jump"), phrase("Hurt"))
_MOST_ROWS = 6


class StateList(Section):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("States"))
        self._studio = studio
        self._new = icon_button(tr("New state of the chosen frames"), "plus", self._add, 24)
        self.header.addWidget(self._new)
        self._list = QListWidget()
        self._list.setAccessibleName(tr("States"))
        self._list.setProperty("kind", "bare")
        self._list.setIconSize(QSize(16, 16))
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._list.currentRowChanged.connect(studio.choose_state)
        advice = tr("It plays all its frames. Choose some below, then press + to name them.")
        self._advice = text_label(advice, "small", wrap=True)
        self._settings = column()
        self._form: Form | None = None
        self._path: Path | None = None
        self.add(self._list, self._advice, self._settings)

    def refresh(self) -> None:
        studio, states = self._studio, self._studio.sprite.states
        self._new.setEnabled(can_add(studio.document.game, (*studio.path, "states")))
        self._advice.setVisible(not states)
        self._list.setVisible(bool(states))
        with QSignalBlocker(self._list):
            if self._list.count() != len(states):
                self._list.clear()
                self._list.addItems([""] * len(states))
            for at, state in enumerate(states):
                item, name = self._list.item(at), label(state.name)
                item.setText(name if at else tr("{state} · at the start", state=name))
                item.setIcon(icon("ray-start-end" if state.times else "repeat", "muted"))
            self._list.setCurrentRow(studio.state)
        self._list.setFixedHeight(self._list.sizeHintForRow(0) * min(len(states), _MOST_ROWS))
        if (path := (*studio.path, "states", studio.state) if states else None) != self._path:
            clear(self._settings)
            self._path, self._form = path, self._form_for(path) if path else None
        if self._form:
            for box in self._ends:
                with QSignalBlocker(box):
                    box.setMaximum(max(1, len(studio.sprite.frames)))
            self._form.refresh()

    def _form_for(self, path: Path) -> Form:
        document = self._studio.document
        form = Form(document, label_width=48)
        self._name = NameField(document, path)
        self._name.setAccessibleName(tr("Name of the state"))
        form.add(tr("Name"), self._name)
        self._ends = [
            form.bind(narrow_box(name, 1, limits.ITEMS), (*path, field))
            for name, field in ((tr("First frame"), "first"), (tr("Last frame"), "last"))
        ]
        form.add(tr("Frames"), row(self._ends[0], text_label("–", "muted"), self._ends[1], gap=4))
        ways = ChoiceBox(tr("Plays"), [(way, say(name)) for way, name in _PLAYS.items()])
        form.add(tr("Plays"), form.bind(ways, (*path, "plays")))
        times = form.bind(NumberBox(tr("Times"), 0, limits.SPRITE_TIMES), (*path, "times"))
        times.setSpecialValueText(tr("For ever"))
        form.add(tr("Times"), times)
        first = button(tr("Start with it"), self._put_first, kind="link")
        first.setEnabled(path[-1] != 0)
        remove = button(tr("Delete"), lambda: delete_part(self, document, path), kind="link")
        remove.setAccessibleName(tr("Delete the state"))
        form.add("", row(first, STRETCH, remove))
        self._settings.addWidget(form)
        return form

    def _add(self) -> None:
        studio, states = self._studio, self._studio.sprite.states
        free = (say(one) for one in _USUAL_NAMES if fresh_name(states, say(one)) == say(one))
        name = next(free, fresh_name(states, tr("State")))
        state = SpriteState(name=name, first=studio.frames[0] + 1, last=studio.frames[-1] + 1)
        studio.edit(tr("New state"), append_at(studio.sprite, ("states",), state))
        studio.choose_state(len(states))
        self._name.setFocus()
        self._name.selectAll()

    def _put_first(self) -> None:
        studio = self._studio
        shift_part(studio.document, (*studio.path, "states", studio.state), -studio.state)
        studio.choose_state(0)

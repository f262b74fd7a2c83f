"""The form for an action: what makes it, until players choose otherwise."""

from collections.abc import Iterable
from functools import partial

from designer_app.document import Document
from designer_app.editors.forms.form import FormEditor
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.fields import ChoiceBox, TextField
from designer_app.widgets.layouts import row
from generators.actions import action_infos
from model.keys import MOST_PEOPLE, PAD_BUTTONS, keys_by_person
from model.paths import Path, get_at
from runtime_player.bindings import usual_keys
from runtime_player.hosts.qt.key_catcher import KeyCatcher
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.input_names import KEY_TITLES, MOUSE_TITLES, PAD_TITLES


class ActionEditor(FormEditor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        self.add_form(tr("Action"), named=True)
        self._keys = self.add_form(tr("Keyboard"))
        self.catchers: list[KeyCatcher] = []
        self._rows = []
        for person in range(MOST_PEOPLE):
            name = tr("Person {number}", number=person + 1)
            catcher = KeyCatcher(name)
            catcher.caught_key.connect(partial(self._add_key, person))
            text = tr("Remove the keys of person {number}", number=person + 1)
            clear = icon_button(text, "close", partial(self._set_keys, person, ()))
            note = "" if person else tr("Click, then press the key. Do it again to add another.")
            self._rows.append(self._keys.add(name, row(catcher, clear, grow=catcher), note))
            self.catchers.append(catcher)
        form = self.add_form(tr("Other controls"))
        pads = [(None, tr("A spare button")), *((one, say(PAD_TITLES[one])) for one in PAD_BUTTONS)]
        form.add(tr("Gamepad"), form.bind(ChoiceBox(tr("Gamepad"), pads), (*path, "pad")))
        mice = [(None, tr("None")), *((one, say(said)) for one, said in MOUSE_TITLES.items())]
        form.add(tr("Mouse"), form.bind(ChoiceBox(tr("Mouse"), mice), (*path, "mouse")))
        self._touch = form.bind(TextField(tr("Touch button")), (*path, "touch"))
        self._touch.setMaxLength(12)
        form.add(tr("Touch button"), self._touch, tr("What its button says on a touch screen."))
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        self._touch.setPlaceholderText(get_at(self.document.game, self.path).name)
        for person, keys in enumerate(self._people()[:MOST_PEOPLE]):
            self.catchers[person].show_bound(_titled(keys) or self._spare(person))
            is_seated = person < len(self.document.game.players)
            self._keys.show_row(self._rows[person], is_seated or bool(keys))

    def _spare(self, person: int) -> str:
        keys = usual_keys(action_infos(self.document.game), int(self.path[-1]), person)
        return tr("{key}, which is spare", key=_titled(keys)) if keys else tr("No key")

    def _people(self) -> list[tuple[str, ...]]:
        people = list(keys_by_person(get_at(self.document.game, self.path).keyboard))
        return people + [()] * (MOST_PEOPLE - len(people))

    def _add_key(self, person: int, key: str) -> None:
        self._set_keys(person, tuple(dict.fromkeys((*self._people()[person], key))))

    def _set_keys(self, person: int, keys: tuple[str, ...]) -> None:
        people = self._people()
        people[person] = keys
        text = "; ".join(" ".join(one) for one in people).rstrip("; ")
        self.document.set(tr("Change the keys"), (*self.path, "keyboard"), text)


def _titled(keys: Iterable[str]) -> str:
    return ", ".join(say(KEY_TITLES[key]) if key in KEY_TITLES else key for key in keys)

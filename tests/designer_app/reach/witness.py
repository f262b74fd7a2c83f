"""Records which fields the user's gestures change, and whether the editors then show them."""

from collections import defaultdict
from itertools import groupby

from PySide6.QtWidgets import QApplication

from designer_app.editors.forms.form import FormEditor
from designer_app.editors.screen import ScreenEditor
from designer_app.editors.sprite.preview import Preview
from designer_app.editors.token.try_panel import TryPanel
from model.paths import set_at
from tests.designer_app.driver import find_all, settle
from tests.designer_app.reach.fields import changes, comments

_EXAMPLES_KEPT = 4
_ATTEMPTS = 3


class Witness:
    def __init__(self, window):
        self._workspace, self._document = window.workspace, window.document
        self.changed = defaultdict(list)  # for each claim, some edits that bear it out
        self.lost_comments = set()
        self._window = window

    def start_again(self, place, *, reopen=False):
        """With the game as it was opened."""
        self._drop_focus()
        self._workspace.player.leave_screens()
        # An undo goes to what it changed, which would open an editor only to leave it.
        self._document.revisited.disconnect(self._workspace._show_revisited)
        self._document.revisit(0)
        self._document.revisited.connect(self._workspace._show_revisited)
        if reopen:
            self._workspace.area.close_editor()
        if reopen or self._workspace.place != place:
            self._workspace.go_to(place)
        settle()

    def watch(self, gesture):
        place, before = self._workspace.place, self._document.game
        if isinstance(editor := self._workspace.area.editor, ScreenEditor) and editor.scope.is_own:
            place = editor.inspector.form.path  # An item shows its settings once it is chosen.
        gesture()
        settle()
        found = list(changes(before, self._document.game))
        for change in found:
            if change.path[2:3] == ("face",):  # It has a page of its own.
                place = change.path[:5]
            for claim in change.claims:
                if len(self.changed[claim]) < _EXAMPLES_KEPT:
                    self.changed[claim].append((place, before, change))
        if not any(change.takes_away for change in found):
            lost = comments(before) - comments(self._document.game)
            self.lost_comments |= {(comment, change.path) for comment in lost for change in found}

    def shown(self, claims):
        """Those for which changing that field alone changes what the editor looks like."""
        found = set()
        edits = [(claim, *edit) for claim in claims for edit in self.changed.get(claim, ())]
        edits.sort(key=lambda edit: (str(edit[1]), hash(edit[2]), edit[0]))
        for (place, before), group in groupby(edits, key=lambda edit: edit[1:3]):
            if wanted := [(claim, change) for claim, _, _, change in group if claim not in found]:
                found |= self._shown_at(place, before, wanted)
        return found

    def _shown_at(self, place, before, wanted):
        """Only an editor that comes back to how it looked proves anything. A new one may not."""
        usual = self._look(before, place)
        for _ in range(_ATTEMPTS):
            seen = set()
            for claim, change in wanted:
                after = set_at(before, change.path, change.value)
                if claim not in seen and self._look(after, place) != usual:
                    seen |= change.claims
            first, usual = usual, self._look(before, place)
            if usual == first:
                return seen
        return set()

    def _look(self, game, place):
        self._document.edit("Look", game)
        self._workspace.go_to(place)
        self._drop_focus()
        area = self._workspace.area
        for trial in find_all(area, None, TryPanel):
            trial.hide()  # It fills in later, from another thread.
        for preview in find_all(area, None, Preview):
            preview.play(False)
        settle()
        self._window.setUpdatesEnabled(True)  # only for the picture: the rest need not be painted
        picture = self._picture(area)
        self._window.setUpdatesEnabled(False)
        return picture

    def _picture(self, area):
        if isinstance(area.editor, FormEditor):  # It may be taller than the window.
            return area.header.grab().toImage(), area.editor.scroller.widget().grab().toImage()
        return area.grab().toImage()

    def _drop_focus(self):
        if focused := QApplication.focusWidget():
            focused.clearFocus()

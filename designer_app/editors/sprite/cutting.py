"""How frames are cut from the sheet: all along a grid, or one picture by its numbers."""

from designer_app.editors.board.section import Section
from designer_app.editors.forms.form import Form
from designer_app.editors.forms.narrow import narrow_box, narrow_pair
from designer_app.editors.sprite.studio import Studio
from designer_app.widgets.buttons import button, icon_button
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import text_label
from designer_app.widgets.layouts import clear, column
from model import limits
from model.edits import label
from model.importers.sheets import cut_up
from model.paths import Path, append_at, remove_at
from model.sprites import Cel
from model.wording import Explained
from runtime_player.hosts.qt.translation import say, tr

_LABEL_WIDTH = 44


class GridCutter(Section):
    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("All frames"))
        self._studio = studio
        form = self._form = Form(studio.document, _LABEL_WIDTH)
        size = {"width": tr("Width of a frame"), "height": tr("Height of a frame")}
        form.add(tr("Size"), narrow_pair(form, studio.path, size, 1))
        self._margin = narrow_box(tr("Margin round the sheet"), 0)
        self._gap = narrow_box(tr("Gap between frames"), 0)
        form.add(tr("Margin"), self._margin)
        form.add(tr("Gap"), self._gap)
        self._cut = button(tr("Cut by this grid"), self._cut_up, "grid")
        self._refusal = text_label("", "error", wrap=True)
        self.add(form, self._cut, self._refusal)

    def refresh(self) -> None:
        self._form.refresh()
        self._cut.setEnabled(self._studio.sheet is not None)
        self._refusal.hide()

    def _cut_up(self) -> None:
        sprite, sheet = self._studio.sprite, self._studio.sheet
        assert sheet
        grid = sprite.width, sprite.height, self._margin.value(), self._gap.value()
        try:
            self._studio.edit(tr("Cut the sheet"), cut_up(sprite, sheet, *grid))
        except Explained as refusal:
            self._refusal.setText(say(refusal.message))
            self._refusal.show()


class CelSettings(Section):
    """A frame is made of pictures from the sheet, one over another."""

    def __init__(self, studio: Studio) -> None:
        super().__init__(tr("This frame"))
        self._studio = studio
        self._new = icon_button(tr("Lay another picture over it"), "plus", self._add, 24)
        self._remove = icon_button(tr("Take the picture out"), "minus", self._take_out, 24)
        self.header.setSpacing(0)
        self.header.addWidget(self._new)
        self.header.addWidget(self._remove)
        self._which = ChoiceBox(tr("Picture in the frame"))
        self._which.edited.connect(lambda at: studio.choose_frames(studio.frames, at))
        self._settings = column()
        self._form: Form | None = None
        self._path: Path | None = None
        self.add(self._which, self._settings)

    def refresh(self) -> None:
        studio, sprite = self._studio, self._studio.sprite
        self.setVisible(bool(sprite.frames))
        cels = sprite.frames[studio.frame].cels if sprite.frames else ()
        names = (
            label(c.layer or "") or tr("Picture {number}", number=n + 1) for n, c in enumerate(cels)
        )
        self._which.set_choices(enumerate(names))
        self._which.set_value(studio.cel)
        self._which.setVisible(len(cels) > 1)
        self._remove.setEnabled(bool(cels))
        self._new.setEnabled(len(cels) < limits.ITEMS)
        if (path := studio.cel_path) != self._path:
            clear(self._settings)
            self._path, self._form = path, self._form_for(path) if path else None
        if self._form:
            layers = ((layer.name, label(layer.name)) for layer in sprite.layers)
            self._layer.set_choices([(None, tr("None")), *layers])
            self._form.show_row(self._layer, bool(sprite.layers))
            self._form.refresh()

    def _form_for(self, path: Path) -> Form:
        form = Form(self._studio.document, _LABEL_WIDTH)
        corner = {"x": tr("From the sheet’s left"), "y": tr("From the sheet’s top")}
        size = {"width": tr("Width of the picture"), "height": tr("Height of the picture")}
        shift = {"left": tr("From the frame’s left"), "top": tr("From the frame’s top")}
        form.add(tr("From"), narrow_pair(form, path, corner, 0))
        form.add(tr("Size"), narrow_pair(form, path, size, 1))
        form.add(tr("Shift"), narrow_pair(form, path, shift, 0))
        self._layer = form.bind(ChoiceBox(tr("Layer")), (*path, "layer"))
        form.add(tr("Layer"), self._layer)
        self._settings.addWidget(form)
        return form

    def _add(self) -> None:
        studio, sprite = self._studio, self._studio.sprite
        cel = Cel(width=sprite.width, height=sprite.height)
        cels = ("frames", studio.frame, "cels")
        studio.edit(tr("Add a picture to a frame"), append_at(sprite, cels, cel))
        studio.choose_frames(studio.frames, len(sprite.frames[studio.frame].cels))

    def _take_out(self) -> None:
        if path := self._studio.cel_path:
            document = self._studio.document
            document.edit(tr("Take a picture out of a frame"), remove_at(document.game, path))

"""The settings of the scene, and of the free tokens that are chosen in it."""

from functools import partial

from designer_app.editors.board.scene import Snap
from designer_app.editors.board.scene_surface import SceneSurface
from designer_app.editors.board.section import LABEL_WIDTH, Section
from designer_app.editors.forms.form import Form
from designer_app.editors.forms.narrow import narrow_box, narrow_pair
from designer_app.widgets.buttons import icon_button
from designer_app.widgets.fields import ChoiceBox, NumberBox
from designer_app.widgets.layouts import row
from designer_app.widgets.switch import Switch
from model import limits
from model.edits import label
from model.motion import Camera
from model.scene_edits import well_owned, with_cell_size
from model.setup import owners_of
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr

_SNAPS: dict[Snap, Phrase] = {
    "pixels": phrase("Any pixel"),
    "halves": phrase("Half cells"),
    "centres": phrase("Cell centres"),
    "floors": phrase("Cell floors"),
}


class SceneProperties(Section):
    def __init__(self, surface: SceneSurface) -> None:
        super().__init__(tr("Scene"))
        self._surface, self._document = surface, surface.scope.document
        form = self._form = Form(self._document, LABEL_WIDTH)
        self._snap = ChoiceBox(tr("Snap to"), [(snap, say(name)) for snap, name in _SNAPS.items()])
        self._snap.edited.connect(surface.snap_to)
        form.add(tr("Snap to"), self._snap)
        self._cell = NumberBox(tr("Cell size"), 1, limits.CELL_PIXELS)
        self._cell.setSuffix(tr(" pixels"))
        self._cell.edited.connect(self._resize_cells)
        form.add(tr("Cell size"), self._cell)
        self._has_camera = Switch(tr("A camera shows a part"), text_first=True)
        self._has_camera.edited.connect(self._switch_camera)
        form.add("", self._has_camera)
        form = self._camera = Form(self._document, LABEL_WIDTH)
        self._follows = form.bind(ChoiceBox(tr("The camera follows")), ("camera", "follows"))
        form.add(tr("Follows"), self._follows)
        sides = {"columns": tr("Columns in sight"), "rows": tr("Rows in sight")}
        form.add(tr("In sight"), narrow_pair(form, ("camera",), sides, 1, limits.BOARD_SIDE))
        self.add(self._form, self._camera)

    def refresh(self) -> None:
        game, scene = self._document.game, self._surface.scene
        self._cell.set_value(scene.cell)
        for field in (self._snap, self._cell):
            self._form.show_row(field, bool(scene.freedoms or game.placings))
        self._has_camera.set_value(game.camera is not None)
        self._camera.setVisible(game.camera is not None)
        if game.camera:
            names = filter(None, [*(token.name for token in game.tokens), game.camera.follows])
            named = ((name, label(name)) for name in dict.fromkeys(names))
            self._follows.set_choices([(None, tr("Nothing")), *named])
            self._camera.refresh()

    def _resize_cells(self, size: int) -> None:
        game = with_cell_size(self._document.game, size)
        self._document.edit(tr("Change the size of cells"), game, merge="cell_size")

    def _switch_camera(self, is_on: bool) -> None:
        """It follows the token that is chosen, or else the first that is free."""
        scene, usual = self._surface.scene, Camera()
        names = [*(one.token for one in self._surface.taken()), *scene.freedoms]
        camera = Camera(
            columns=min(usual.columns, scene.board.columns),
            rows=min(usual.rows, scene.board.rows),
            follows=names[0] if names else None,
        )
        self._document.set(tr("Switch the camera"), ("camera",), camera if is_on else None)


class PlacingProperties(Section):
    """A change is made to all that are chosen. They move together, by the first one's place."""

    def __init__(self, surface: SceneSurface) -> None:
        super().__init__(tr("Chosen"))
        self._surface = surface
        self.header.setSpacing(0)
        for name, icon_name, run in (
            (tr("Duplicate the chosen tokens"), "content-duplicate", surface.duplicate),
            (tr("Remove the chosen tokens"), "trash-can-outline", surface.remove_chosen),
        ):
            self.header.addWidget(icon_button(name, icon_name, run, 24))
        form = self._form = Form(surface.scope.document, LABEL_WIDTH)
        self._token, self._owner = ChoiceBox(tr("Chosen token")), ChoiceBox(tr("Its owner"))
        self._token.edited.connect(partial(self._change, "token"))
        self._owner.edited.connect(partial(self._change, "owner"))
        far = limits.BOARD_SIDE * limits.CELL_PIXELS
        self._x = narrow_box(tr("Pixels from the left"), -far, far)
        self._y = narrow_box(tr("Pixels from the bottom"), -far, far)
        self._x.edited.connect(lambda x: surface.nudge(x - surface.taken()[0].x, 0))
        self._y.edited.connect(lambda y: surface.nudge(0, y - surface.taken()[0].y))
        form.add(tr("Token"), self._token)
        form.add(tr("Owner"), self._owner)
        form.add(tr("x, y"), row(self._x, self._y, gap=4))
        self.add(form)
        surface.choice_changed.connect(self.refresh)

    def refresh(self) -> None:
        scene, taken = self._surface.scene, self._surface.taken()
        self.setVisible(bool(taken))
        if not taken:
            return
        first = taken[0]
        names = dict.fromkeys([*scene.freedoms, first.token])
        self._token.set_choices((name, label(name)) for name in names)
        self._token.set_value(first.token if all(o.token == first.token for o in taken) else None)
        owners = [name for name in owners_of(scene.game, first.token) if name]
        self._owner.set_choices((name, label(name)) for name in owners)
        self._owner.set_value(first.owner)
        self._form.show_row(self._owner, len(owners) > 1)
        self._x.set_value(first.x)
        self._y.set_value(first.y)

    def _change(self, field: str, value: str) -> None:
        surface, game = self._surface, self._surface.scene.game
        placings = tuple(
            well_owned(game, one.model_copy(update={field: value})) if at in surface.chosen else one
            for at, one in enumerate(game.placings)
        )
        surface.put(tr("Change the chosen tokens"), placings, surface.chosen)

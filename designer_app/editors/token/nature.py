"""Whose a token is, what it is based on, and how it stands on the board."""

from enum import Enum
from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.editors.forms.form import Form
from designer_app.editors.token.body_panel import BodyPanel
from designer_app.new_parts import can_add
from designer_app.widgets.fields import ChoiceBox, NumberBox
from designer_app.widgets.layouts import column
from designer_app.widgets.switch import Switch
from model import limits
from model.edits import fresh_name, label
from model.game import Game, Layer, Token
from model.heritage import ancestors
from model.levels import at_level
from model.paths import Path, get_at, set_at
from model.scenarios import at_board, board_paths, with_board
from model.scene_edits import set_free, set_on_cells, well_owned, with_placings_changed
from model.setup import all_placements, owners_of, with_all_placements
from model.validation.clock import SPEED_PATH
from model.validation.motion import SMOOTH_SPEED
from runtime_player.hosts.qt.translation import tr

_FIRST_RESERVE = 9


class _Fresh(Enum):
    ABOVE = "Top"
    BELOW = "Floor"


class OwnerBox(ChoiceBox):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(tr("Who may have it"))
        self._document, self._path = document, path
        self.edited.connect(self._give)

    def refresh(self) -> None:
        game = self._document.game
        token: Token = get_at(game, self._path)
        alone = (
            ((player.name, False), tr("Only for {player}", player=player.name))
            for player in game.players
        )
        anyone, nobody = tr("For any player"), tr("Neutral")
        self.set_choices([((None, False), anyone), *alone, ((None, True), nobody)])
        self.set_value((token.owner, token.neutral))

    def _give(self, choice: tuple[str | None, bool]) -> None:
        before, token = self._document.game, get_at(self._document.game, self._path)
        changed = token.model_copy(update={"owner": choice[0], "neutral": choice[1]})
        game = set_at(before, self._path, changed)
        game = _reassigned(before, game, token.name)
        for index in range(len(game.levels)):
            level = _reassigned(at_level(before, index), at_level(game, index), token.name)
            game = set_at(game, ("levels", index, "setup"), level.setup)
        for path in board_paths(before):
            board = _reassigned(at_board(before, path), at_board(game, path), token.name)
            game = with_board(game, path, board.setup)
        game = with_placings_changed(game, partial(well_owned, game))
        self._document.edit(tr("Change who may have {name}", name=token.name), game)


def _reassigned(before: Game, game: Game, name: str) -> Game:
    """Those on the board keep their owner if they may."""
    allowed = owners_of(game, name)
    placed = {
        spot: what._replace(owner=allowed[0])
        if what.token == name and what.owner not in allowed
        else what
        for spot, what in all_placements(before).items()
    }
    return with_all_placements(game, placed)


class NaturePanel(QWidget):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__()
        self._document, self._path = document, path
        form = self._form = Form(document, label_width=0)
        self._parent = form.bind(ChoiceBox(tr("Based on")), (*path, "extends"))
        self._parent.setToolTip(tr("It gets that token’s traits, variables, moves and rules."))
        self._layer = ChoiceBox(tr("Layer"))
        self._layer.setToolTip(tr("Tokens on different layers can share a cell."))
        self._layer.edited.connect(self._put_on)
        stacks = Switch(tr("Several share a cell"), text_first=True)
        self._limited = Switch(tr("Limited reserve"), text_first=True)
        self._limited.setToolTip(tr("Each player can place only so many."))
        self._limited.edited.connect(lambda on: self._reserve(_FIRST_RESERVE if on else None))
        self._count = NumberBox(tr("In reserve"), 0, limits.NUMBER)
        self._count.setMinimumWidth(70)
        self._count.edited.connect(self._reserve)
        form.add(tr("Based on"), self._parent)
        self._free = Switch(tr("Moves freely"), text_first=True)
        self._free.setToolTip(tr("It stands on no cell, and moves by pixels."))
        self._free.edited.connect(self._set_free)
        form.add("", self._free)
        solid = form.bind(Switch(tr("Solid"), text_first=True), (*path, "solid"))
        solid.setToolTip(tr("Free tokens cannot pass it."))
        self._solid = form.add("", solid)
        form.add(tr("Layer"), self._layer)
        self._stacks = form.add("", form.bind(stacks, (*path, "stacks")))
        shares = Switch(tr("Stands beside rivals"), text_first=True)
        shares.setToolTip(tr("Tokens of different players share a cell, like pawns on a track."))
        self._shares = form.add("", form.bind(shares, (*path, "shares_cells")))
        form.add("", self._limited)
        form.add(tr("In reserve"), self._count)
        self._body = BodyPanel(document, path)
        self.setLayout(column(form, self._body))

    def refresh(self) -> None:
        game = self._document.game
        token: Token = get_at(game, self._path)
        others = (one for one in game.tokens if token not in (one, *ancestors(game, one)))
        parents = [one.name for one in others]
        self._parent.set_choices(_choices(tr("Nothing"), parents, token.extends))
        self._form.show_row(self._parent, self._parent.count() > 1)
        layers = [layer.name for layer in game.layers]
        fresh = [(_Fresh.ABOVE, tr("New layer above")), (_Fresh.BELOW, tr("New layer below"))]
        choices = _choices(tr("Main layer"), layers, token.layer)
        self._layer.set_choices([*choices, *fresh * can_add(game, ("layers",))])
        self._layer.set_value(token.layer)
        self._limited.set_value(token.reserve is not None)
        self._count.set_value(token.reserve or 0)
        self._form.show_row(self._count, token.reserve is not None)
        self._free.set_value(token.free is not None)
        self._form.show_row(self._solid, token.solid or any(one.free for one in game.tokens))
        of_cells: dict[QWidget, object] = {self._layer: token.layer, self._stacks: token.stacks}
        of_cells[self._shares] = token.shares_cells
        for field, is_set in (of_cells | {self._limited: token.reserve is not None}).items():
            self._form.show_row(field, token.free is None or bool(is_set))
        self._form.refresh()
        self._body.refresh()
        if token.free and token.body is None:
            self._body.hide()

    def _set_free(self, is_free: bool) -> None:
        game = (set_free if is_free else set_on_cells)(self._document.game, self._path)
        if is_free and not game.cover.ticks:
            game = set_at(game, SPEED_PATH, SMOOTH_SPEED)
        self._document.edit(tr("Change how a token stands"), game)

    def _put_on(self, layer: str | _Fresh | None) -> None:
        game = self._document.game
        if isinstance(layer, _Fresh):
            new = Layer(name=fresh_name(game.layers, layer.value), above=layer is _Fresh.ABOVE)
            layers = (*game.layers, new) if new.above else (new, *game.layers)
            game, layer = set_at(game, ("layers",), layers), new.name
        self._document.edit(
            tr("Change a token’s layer"), set_at(game, (*self._path, "layer"), layer)
        )

    def _reserve(self, count: int | None) -> None:
        path = (*self._path, "reserve")
        self._document.set(tr("Change the reserve"), path, count, path)


def _choices(none: str, names: list[str], chosen: str | None) -> list[tuple[object, str]]:
    """A name that is unknown is listed too, so that it can be seen."""
    listed = dict.fromkeys([*names, chosen] if chosen else names)
    return [(None, none), *((name, label(name)) for name in listed)]

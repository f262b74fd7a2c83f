"""The size of the board: its own, a level's, or an option's."""

from functools import partial

from designer_app.editors.board.scope import Scope
from designer_app.editors.forms.form import Form
from designer_app.widgets.fields import ChoiceBox, NumberBox
from model import limits
from model.cards import Number
from model.edits import fresh_name, label
from model.game import Board, Game, Option
from model.paths import append_at, get_at, set_at
from model.setup import resize_board
from model.topology import board_of
from model.validation.structure import name_groups
from runtime_player.hosts.qt.translation import tr

_NEW_OPTION = object()


class SizeRows:
    """Rows of a form."""

    def __init__(self, scope: Scope, form: Form) -> None:
        self._scope, self._form = scope, form
        self._columns = NumberBox(tr("Columns"), 1, limits.BOARD_SIDE)
        self._rows = NumberBox(tr("Rows"), 1, limits.BOARD_SIDE)
        for box in (self._columns, self._rows):
            box.edited.connect(partial(self._resize, box))
            form.add(box.accessibleName(), box)
        self._source = ChoiceBox(tr("Sized by"))
        self._source.setToolTip(tr("An option lets the players choose the size before they play"))
        self._source.edited.connect(self._size_by)
        form.add(tr("Sized by"), self._source)

    def refresh(self) -> None:
        game, board = self._scope.document.game, self._scope.board
        self._columns.set_value(board.columns)
        self._rows.set_value(board.rows)
        chosen = game.board.sized_by if game.board else None
        numbers = [option.name for option in game.options if isinstance(option.value, Number)]
        options = ((name, label(name)) for name in dict.fromkeys(filter(None, (*numbers, chosen))))
        ends = (None, tr("No option")), (_NEW_OPTION, tr("New option…"))
        self._source.set_choices((ends[0], *options, ends[1]))
        self._source.set_value(chosen)
        self._form.show_row(self._source, self._scope.level is None)

    def _resize(self, box: NumberBox, side: int) -> None:
        game, size = self._scope.game, (self._columns.value(), self._rows.value())
        for index, option in enumerate(game.options):
            if option.name == self._scope.board.sized_by and isinstance(option.value, Number):
                lowest, highest = option.bounds
                side = min(max(side, lowest), highest)
                game = set_at(game, ("options", index, "value"), Number(value=side))
                size = side, side
        self._scope.edit(tr("Resize the board"), resize_board(game, *size), "resize")
        self.refresh()

    def _size_by(self, name: object) -> None:
        game, board = self._scope.document.game, self._scope.board
        if name is _NEW_OPTION:
            game = _with_size_option(game, max(board.columns, board.rows))
            name = game.options[-1].name
        game = set_at(game, ("board",), board.model_copy(update={"sized_by": name}))
        sized = board_of(game) or Board()
        self._scope.edit(tr("Resize the board"), resize_board(game, sized.columns, sized.rows))


def _with_size_option(game: Game, side: int) -> Game:
    taken = [get_at(game, path) for group in name_groups(game) for path in group]
    option = Option(
        name=fresh_name(taken, tr("Board size")),
        value=Number(value=side),
        lowest=min(side, 3),
        highest=max(side, 19),
    )
    return append_at(game, ("options",), option)

"""The form for a player."""

from designer_app.deleting import can_delete, delete_part
from designer_app.document import Document
from designer_app.editors.forms.form import FormEditor
from designer_app.widgets.buttons import button
from designer_app.widgets.colour_button import ColourButton
from designer_app.widgets.fields import ChoiceBox, TextField
from designer_app.widgets.layouts import STRETCH, row
from designer_app.widgets.switch import Switch
from model.game import Board, Facing, Game, Player
from model.paths import Path, get_at, set_at
from model.topology import topology_of
from model.wording import Phrase, phrase
from runtime_player.hosts.qt.translation import say, tr
from runtime_player.occupants import BOTS, OCCUPANTS

_FACINGS: dict[Facing, Phrase] = {
    "north": phrase("Up"),
    "north_east": phrase("Up and right"),
    "east": phrase("Right"),
    "south_east": phrase("Down and right"),
    "south": phrase("Down"),
    "south_west": phrase("Down and left"),
    "west": phrase("Left"),
    "north_west": phrase("Up and left"),
}
_ON_A_TRACK: dict[Facing, Phrase] = {
    "north": phrase("Along the track"),
    "south": phrase("Against the track"),
}


def forward_of(game: Game, player: Player) -> Phrase:
    return _facings(game).get(player.facing) or _FACINGS[player.facing]


def _facings(game: Game) -> dict[Facing, Phrase]:
    board = game.board or Board()
    names = _ON_A_TRACK if board.shape == "track" else _FACINGS
    return {facing: names[facing] for facing in topology_of(board).facings}


class PlayerEditor(FormEditor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        form = self.add_form(tr("Player"), named=True)
        colour = form.bind(ColourButton(tr("Colour")), (*path, "colour"))
        note = tr("Their tokens take this colour, unless a token has one of its own.")
        form.add(tr("Colour"), row(colour, STRETCH), note)
        self._facing = form.bind(ChoiceBox(tr("Forward is")), (*path, "facing"))
        form.add(tr("Forward is"), self._facing, tr("Move diagrams are turned to face this way."))
        seat = self.add_form(tr("Seat"))
        self._team = TextField(tr("Team"), tr("Plays alone"))
        self._team.edited.connect(self._join)
        note = tr("Players with the same team name win and lose together.")
        seat.add(tr("Team"), self._team, note)
        self._optional = Switch(tr("The game can be played without them"))
        self._optional.edited.connect(self._make_optional)
        seat.add(tr("Optional"), self._optional, tr("Optional seats come last."))
        who = seat.bind(ChoiceBox(tr("Starts as")), (*path, "bot"))
        bots = ((name, say(OCCUPANTS[bot])) for name, bot in BOTS.items())
        who.set_choices([(None, tr("Person")), *bots])
        seat.add(tr("Starts as"), who, tr("Players can change this in the game’s menus."))
        self._remove = button(
            tr("Remove this player"), lambda: delete_part(self, document, path), "trash-can-outline"
        )
        seat.add("", row(self._remove, STRETCH), tr("A puzzle needs only one player."))
        self.refresh()

    def refresh(self) -> None:
        game = self.document.game
        player: Player = get_at(game, self.path)
        facings = _facings(game) | {player.facing: forward_of(game, player)}
        self._facing.set_choices((facing, say(name)) for facing, name in facings.items())
        if self._team.text().strip() != (player.team or ""):
            self._team.set_value(player.team or "")
        self._optional.set_value(player.optional)
        self._optional.setEnabled(player.optional or self.path[-1] != 0)
        self._remove.setEnabled(can_delete(game, self.path))
        super().refresh()

    def caption(self) -> str:
        seat, count = int(self.path[-1]) + 1, len(self.document.game.players)
        return tr("Seat {seat} of {count}", seat=seat, count=count)

    def _join(self, team: str) -> None:
        path = (*self.path, "team")
        self.document.set(tr("Change the team"), path, team.strip() or None, path)

    def _make_optional(self, is_optional: bool) -> None:
        """The seats after an optional one are optional, and those before a needed one needed."""
        game, seat = self.document.game, int(self.path[-1])
        for other in range(seat, len(game.players)) if is_optional else range(seat + 1):
            game = set_at(game, ("players", other, "optional"), is_optional)
        self.document.edit(tr("Change who must play"), game)

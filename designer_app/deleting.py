"""Deletes a part, after showing where it is used."""

from PySide6.QtWidgets import QWidget

from designer_app.document import Document
from designer_app.places import trail
from designer_app.widgets.message import Answer, ask
from model.edits import label, remove_part
from model.game import Game
from model.paths import Path, get_at, is_within
from runtime_player.hosts.qt.translation import tr


def can_delete(game: Game, path: Path) -> bool:
    return path[0] != "players" or len(game.players) > 1


def delete_part(widget: QWidget, document: Document, path: Path) -> None:
    game = document.game
    name = label(get_at(game, path).name)

    def delete() -> None:
        if document.game is game:
            document.edit(tr("Delete {name}", name=name), remove_part(game, path))

    uses = [use for use in document.analysis.uses(path) if not is_within(use, path)]
    if not uses:
        delete()
        return
    ask(
        widget,
        tr("Delete “{name}”?", name=name),
        tr("It is used in these places. Cards that name it will become problems."),
        Answer(tr("Delete"), delete),
        lines=list(dict.fromkeys(trail(game, use) for use in uses)),
    )

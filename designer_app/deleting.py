"""Deletes a part, after showing where it is used."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from designer_app.background import Job
from designer_app.document import Document
from designer_app.places import trail
from designer_app.widgets.message import Answer, ask
from model.cards import Name, Number
from model.edits import label, remove_part
from model.game import Game
from model.paths import Path, get_at, is_within, remove_at, set_at
from model.table_edits import without_column
from model.tables import Table
from model.topology import board_of
from model.validation import analyse
from runtime_player.hosts.qt.translation import tr

_MOST_LEVELS = 50  # that are named one by one, and changed on the window's thread
_JOB = "deleting"


def can_delete(game: Game, path: Path) -> bool:
    return path[0] != "players" or len(game.players) > 1


def delete_part(widget: QWidget, document: Document, path: Path) -> None:
    game = document.game
    name = label(get_at(game, path).name)
    # A choice that its variable starts as hands that on to another.
    within = path[:-2] if path[-2] == "choices" else path
    uses = [use for one in _with_held(game, path) for use in document.analysis.uses(one)]
    uses = [use for use in uses if not is_within(use, within)]
    uses = [use for use in uses if use[:3] != (*path[:2], "face")]  # prints go with their column
    levels = {use[1] for use in uses if use[0] == "levels"}

    def delete(without: Callable[[], Game]) -> None:
        if document.game is game:
            document.edit(tr("Delete {name}", name=name), without())

    def confirm(parent: QWidget, lines: list[str], without: Callable[[], Game]) -> None:
        if document.game is game:
            ask(
                parent,
                tr("Delete “{name}”?", name=name),
                tr("It is used in these places. Cards that name it will become problems."),
                Answer(tr("Delete"), partial(delete, without)),
                lines=list(dict.fromkeys(lines)),
            )

    if not uses:
        delete(partial(_without, game, path))
    elif len(levels) <= _MOST_LEVELS:
        confirm(widget, [trail(game, use) for use in uses], partial(_without, game, path))
    else:
        # It is worked out before the question, so an edit meanwhile undoes no answer.
        lines = [trail(game, use) for use in uses if use[0] != "levels"]
        lines.append(tr("{count} levels", count=len(levels)))
        window = widget.window()
        job = document.findChild(Job, _JOB) or Job(document)
        job.setObjectName(_JOB)
        job.start(
            partial(_checked_without, game, path), lambda done: confirm(window, lines, done.result)
        )


def _with_held(game: Game, path: Path) -> list[Path]:
    """The rows and the columns of a table go with it."""
    part = get_at(game, path)
    fields = ("entries", "columns") if isinstance(part, Table) else ()
    return [path, *((*path, one, at) for one in fields for at in range(len(getattr(part, one))))]


def _checked_without(game: Game, path: Path) -> Game:
    """What is learnt about each level is remembered, so the edit then takes no time."""
    result = _without(game, path)
    analyse(result)
    return result


def _without(game: Game, path: Path) -> Game:
    """What only pointed to the part goes with it."""
    uses, owner = analyse(game).uses(path), path[:-2]
    if path[0] == "tables" and path[-2] == "columns":
        return set_at(game, owner, without_column(get_at(game, owner), int(path[-1])))
    if path[0] == "piles":
        for use in (use for use in uses if use[0] == "tables" and use[2:] == ("pile",)):
            game = set_at(game, use, None)
    if path[-2] == "parameters":
        game = _without_argument(game, owner, int(path[-1]))
    if path[0] == "options" and (board := board_of(game)) and ("board", "sized_by") in uses:
        game = set_at(game, ("board",), board)
    for use in uses:
        if use[-1] == "layer":
            game = set_at(game, use, None)
    if path[-2] == "choices":
        others = get_at(remove_at(game, path), owner).choices
        if (*owner, "value") in uses:
            start = Name(name=others[0].name) if others else Number(value=0)
            game = set_at(game, (*owner, "value"), start)
    return remove_part(game, path)


def _without_argument(game: Game, taker: Path, index: int) -> Game:
    """Each use gives up its value too, or the rest would pass to the wrong names."""
    uses = analyse(game).uses(taker)
    calls = [use[:-1] if isinstance(get_at(game, use), str) else use for use in uses]
    for call in sorted(calls, key=len, reverse=True):  # inner ones first
        if index < len(getattr(get_at(game, call), "args", ())):
            game = remove_at(game, (*call, "args", index))
    return game

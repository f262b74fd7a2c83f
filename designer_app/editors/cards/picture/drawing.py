"""Changes to a picture. Squares count from the bottom left, as a board's cells do."""

from typing import Literal

from designer_app.editors.cards.arranging import is_in_token
from model.cells import Cell
from model.game import Ending, Game, Move, Picture, PictureRow, Rule
from model.paths import Path, get_at, set_at
from model.pictures import ANY, EMPTY, SIDE, THIS, TOKEN

Side = Literal["before", "after"]
Edge = Literal["top", "bottom", "left", "right"]


def starter(game: Game, sheet: Path) -> Picture:
    """A new move's picture is a small move that works: a step, or placing a token."""
    part: Move | Rule | Ending = get_at(game, sheet)
    middle = THIS if is_in_token(game, sheet) else TOKEN
    before, after = [ANY, middle, ANY], [ANY, ANY, ANY]
    if isinstance(part, Move) and not part.cards:
        if middle == THIS:
            before, after = [EMPTY, THIS, ANY], [THIS, EMPTY, ANY]
        elif game.tokens:
            before, after = [ANY, EMPTY, ANY], [ANY, game.tokens[0].name, ANY]
    margin = () if is_one_column(game) else (ANY,)
    rows = (
        PictureRow(before=(*margin, was, *margin), after=(*margin, will, *margin))
        for was, will in zip(before, after, strict=True)
    )
    return with_after(Picture(rows=tuple(rows)), not isinstance(part, Ending))


def is_one_column(game: Game) -> bool:
    return game.board is not None and game.board.shape == "track"


def has_after(picture: Picture) -> bool:
    return any(row.after for row in picture.rows)


def squared(picture: Picture) -> Picture:
    """A picture that was typed may be ragged, or have no rows."""
    rows = picture.rows or (PictureRow(before=(ANY,)),)
    width = max(len(entries) for row in rows for entries in (row.before, row.after))
    sides: tuple[Side, ...] = ("before", "after") if has_after(picture) else ("before",)
    padded = (
        row.model_copy(
            update={side: (*getattr(row, side), *[ANY] * width)[:width] for side in sides}
        )
        for row in rows
    )
    return set_at(picture, ("rows",), tuple(padded))


def entries_of(picture: Picture, side: Side) -> dict[Cell, str]:
    return {
        (column, up): entry
        for up, row in enumerate(reversed(picture.rows))
        for column, entry in enumerate(getattr(row, side))
    }


def painted(picture: Picture, side: Side, square: Cell, entry: str) -> Picture:
    """There is only one “this token”, so painting it moves it."""
    if entry == THIS:
        for other, shown in entries_of(picture, side).items():
            if shown == THIS:
                picture = _with_entry(picture, side, other, ANY)
    picture = _with_entry(picture, side, square, entry)
    after = entries_of(picture, "after")
    if entry == THIS and THIS in after.values():
        for start, shown in entries_of(picture, "before").items():
            if shown == THIS and after[start] == ANY:
                picture = _with_entry(picture, "after", start, EMPTY)
    return picture


def with_after(picture: Picture, wanted: bool) -> Picture:
    rows = (
        set_at(row, ("after",), (row.after or (ANY,) * len(row.before)) if wanted else ())
        for row in picture.rows
    )
    return set_at(picture, ("rows",), tuple(rows))


def can_resize(picture: Picture, edge: Edge, by: int) -> bool:
    size = len(picture.rows) if edge in ("top", "bottom") else len(picture.rows[0].before)
    return size > 1 if by < 0 else size < SIDE


def resized(picture: Picture, edge: Edge, by: int) -> Picture:
    """With one row or column more (1) or fewer (-1) at an edge."""
    rows = picture.rows
    if edge in ("top", "bottom"):
        blank = PictureRow(before=(ANY,) * len(rows[0].before), after=(ANY,) * len(rows[0].after))
        if by > 0:
            return set_at(picture, ("rows",), (blank, *rows) if edge == "top" else (*rows, blank))
        return set_at(picture, ("rows",), rows[1:] if edge == "top" else rows[:-1])

    def changed(entries: tuple[str, ...]) -> tuple[str, ...]:
        if by > 0 and entries:
            return (ANY, *entries) if edge == "left" else (*entries, ANY)
        return entries[1:] if edge == "left" else entries[:-1]

    updates = ({"before": changed(row.before), "after": changed(row.after)} for row in rows)
    wider = (row.model_copy(update=update) for row, update in zip(rows, updates, strict=True))
    return set_at(picture, ("rows",), tuple(wider))


def _with_entry(picture: Picture, side: Side, square: Cell, entry: str) -> Picture:
    return set_at(picture, ("rows", len(picture.rows) - 1 - square[1], side, square[0]), entry)

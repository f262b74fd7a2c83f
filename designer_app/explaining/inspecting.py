"""All that holds at one moment, as the rows of the Variables pane."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple

from designer_app.explaining.saying import say_token_on, say_value, some_of, verbatim
from designer_app.explaining.trace import Held, Look, Moment, PileChange, Trace, VariableChange
from model.cells import named_cell
from model.validation.plan import Origin
from model.vocabulary.word import Sort
from model.wording import Phrase, label, phrase
from runtime_player.manifest import Manifest, MarkInfo
from runtime_player.messages import TERMS

MOST_ROWS = 50  # in one list. The search finds the others


class Pile(NamedTuple):
    number: int


class Turn(NamedTuple):
    seat: int


@dataclass(frozen=True)
class Row:
    """`stop` is the variable or the card that its switch stops at. `subject` is what it opens."""

    title: Phrase
    value: Phrase | None = None
    rows: tuple["Row", ...] = ()
    subject: object = None
    stop: str | Origin | None = None
    is_changed: bool = False
    was: Phrase | None = None


def inspect(
    manifest: Manifest, trace: Trace, moment: Moment | None, look: Look, search: str = ""
) -> list[Row]:
    """What the moment changed is marked, or with no moment what the whole move did."""
    holdings = _Holdings(manifest, look, [moment] if moment else trace.moments, search)
    running = [*reversed(list(trace.around(moment))), moment] if moment else []
    sections = (
        (phrase("Running"), [Row(_nested(one), subject=one) for one in running]),
        (phrase("Events that wait"), _capped([Row(one) for one in look.events])),
        (phrase("Follow-ups that wait"), _capped([Row(one) for one in look.follow_ups])),
        (phrase("Names here"), [Row(one.name, one.said) for one in moment.names] if moment else []),
        (phrase("Game"), holdings.of_game()),
        (phrase("Players"), holdings.of_players()),
        (phrase("Cells"), holdings.marks(of_tokens=False)),
        (phrase("Tokens"), holdings.marks(of_tokens=True)),
        (phrase("Free tokens"), holdings.free_tokens()),
        (phrase("Piles"), holdings.piles()),
    )
    return [Row(title, rows=kept) for title, rows in sections if (kept := holdings.found(rows))]


def _nested(moment: Moment) -> Phrase:
    if not moment.depth:
        return moment.title
    return phrase("{indent}↳ {title}", indent="  " * (moment.depth - 1), title=moment.title)


def _capped(rows: Sequence[Row], total: int = 0) -> list[Row]:
    more = max(total, len(rows)) - MOST_ROWS
    rest = [Row(phrase("and {count} more", count=more))] if more > 0 else []
    return [*rows[:MOST_ROWS], *rest]


class _Holdings:
    def __init__(
        self, manifest: Manifest, look: Look, moments: Iterable[Moment], search: str
    ) -> None:
        self._manifest, self._look = manifest, look
        self._search = search.strip().casefold()
        self._cells = manifest.columns * manifest.rows
        self._cell = None
        if (at := named_cell(self._search)) and at[0] < manifest.columns and at[1] < manifest.rows:
            self._cell = at[1] * manifest.columns + at[0]
        self._was: dict[tuple[str, int | None], Phrase] = {}
        self._changed_piles: set[int] = set()
        for change in (change for moment in moments for change in moment.changes):
            if isinstance(change, VariableChange):
                self._was.setdefault((change.after.name, change.after.holder), change.before.said)
            elif isinstance(change, PileChange):
                self._changed_piles |= {change.start, change.end}

    def found(self, rows: Iterable[Row]) -> tuple[Row, ...]:
        kept = []
        for row in rows:
            if self._search in str(row.title).casefold():
                kept.append(row)
            elif inner := self.found(row.rows):
                kept.append(replace(row, rows=inner))
        return tuple(kept)

    def of_game(self) -> list[Row]:
        look, is_ticking = self._look, bool(self._manifest.tick_rate)
        rows = [Row(phrase("tick") if is_ticking else phrase("turn"), verbatim(look.turn))]
        if not is_ticking:
            player = say_value(self._manifest, Sort.PLAYER, look.seat)
            rows.append(Row(phrase("to move"), player, subject=Turn(look.seat)))
        own = (one for one in look.variables if one.home == "game")
        return rows + list(map(self._watchable, own))

    def of_players(self) -> list[Row]:
        players = []
        for seat, name in enumerate(self._manifest.players):
            own = (
                one for one in self._look.variables if (one.home, one.holder) == ("player", seat)
            )
            if rows := tuple(map(self._watchable, own)):
                is_changed = any(row.is_changed for row in rows)
                players.append(Row(verbatim(label(name)), rows=rows, is_changed=is_changed))
        return players

    def marks(self, *, of_tokens: bool) -> list[Row]:
        marks = (one for one in self._manifest.marks if bool(one.kinds) == of_tokens)
        return [self._mark(mark) for mark in marks]

    def free_tokens(self) -> list[Row]:
        rows = []
        for one in self._look.free_tokens[:MOST_ROWS]:
            inner = tuple(replace(self._watchable(held), subject=None) for held in one.held)
            place = phrase("x {x}, y {y}", x=one.held[0].said, y=one.held[1].said)
            rows.append(Row(one.name, place, inner, is_changed=any(r.is_changed for r in inner)))
        return _capped(rows, len(self._look.free_tokens))

    def piles(self) -> list[Row]:
        manifest, rows = self._manifest, []
        for number, kinds in enumerate(self._look.piles):
            runs = [(kind, len(list(run))) for kind, run in groupby(reversed(kinds))]
            top = [
                Row(say_value(manifest, Sort.KIND, kind), phrase("× {count}", count=count))
                for kind, count in runs[:MOST_ROWS]
            ]
            names = [say_value(manifest, Sort.KIND, kind) for kind in kinds[:-4:-1]]
            rows.append(
                Row(
                    say_value(manifest, Sort.PILE, number),
                    some_of(names, len(kinds)) if kinds else TERMS["no kind"],
                    tuple(_capped(top, len(runs))),
                    Pile(number),
                    is_changed=number in self._changed_piles,
                )
            )
        return rows

    def _mark(self, mark: MarkInfo) -> Row:
        """Those that changed come first, so that they show on any size of board."""
        held = {one.holder: one for one in self._look.variables if one.name == mark.name}
        changed = [at for name, at in self._was if name == mark.name and at is not None]
        if not mark.kinds:
            for cell in (*changed, *([] if self._cell is None else [self._cell])):
                held.setdefault(cell, self._zero(mark, cell))
        spots = [at for at in dict.fromkeys((*changed, *held)) if at is not None and at in held]
        if self._cell is not None:
            spots = [at for at in spots if at % self._cells == self._cell]
        rows = [self._row(held[at], self._holder(mark, at)) for at in spots[:MOST_ROWS]]
        zero = None if rows or mark.kinds else say_value(self._manifest, Sort(mark.sort), 0)
        return Row(
            verbatim(label(mark.name)),
            zero and phrase("all {value}", value=zero),
            rows=tuple(_capped(rows, len(spots))),
            stop=mark.name,
            is_changed=bool(changed),
        )

    def _zero(self, mark: MarkInfo, cell: int) -> Held:
        sort = Sort(mark.sort)
        where = say_value(self._manifest, Sort.CELL, cell)
        title = phrase("{name} at {cell}", name=label(mark.name), cell=where)
        return Held(mark.name, "cell", cell, sort, 0, title, say_value(self._manifest, sort, 0))

    def _holder(self, mark: MarkInfo, spot: int) -> Phrase:
        if mark.kinds:
            return say_token_on(self._manifest, self._look.tokens[spot], spot)
        return say_value(self._manifest, Sort.CELL, spot)

    def _watchable(self, held: Held) -> Row:
        return replace(self._row(held, verbatim(label(held.name))), stop=held.name)

    def _row(self, held: Held, title: Phrase) -> Row:
        was = self._was.get((held.name, held.holder))
        return Row(title, held.said, subject=held, is_changed=was is not None, was=was)

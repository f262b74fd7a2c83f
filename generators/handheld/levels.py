"""The one build that a device holds, with its levels as tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from generators.compiler import Build, code
from generators.editions import variety_of
from generators.exporters.variants import Variants
from generators.handheld.refusals import beyond_devices
from generators.handheld.trials import peaks_of
from generators.kernel.fold import apply
from generators.kernel.tree import (
    INT,
    ArrayOf,
    Assign,
    Block,
    Const,
    Expr,
    ForRange,
    Function,
    Item,
    Local,
    Op,
    Program,
    Record,
    RecordType,
    Table,
    TableOf,
)
from generators.screens import design_screens
from model import limits
from model.game import Game
from model.options import built_in_options, option_values
from model.seating import LEVEL, PLAYERS
from model.wording import Explained, Phrase, phrase
from runtime_player.art import BoardArt
from runtime_player.edition import Chosen
from runtime_player.packed import opening_tables
from runtime_player.screens.choices import usual_choices

_OPTIONS = "OPTION_VALUES"
_VARIANT = Local("self", RecordType("Variant"))
_LEVEL, _AT = Local("level", INT), Local("at", INT)


class Stock:
    """Raises BrokenGame. Until `Variant` chooses others, the rules have `first_level` and `preset`.

    `levels` are those that can be played. A game without levels has level 0 alone.
    """

    def __init__(
        self,
        game: Game,
        options: Chosen,
        folder: Path | None = None,
        history: int = limits.DEVICE_HISTORY,
    ) -> None:
        if said := beyond_devices(game):
            raise Explained(said.then(phrase("Export the game as a web page or a script instead.")))
        if any(option.name == PLAYERS for option in built_in_options(game)):
            options = {PLAYERS: usual_choices(variety_of(game)).count, **options}
        variants = Variants(game, options, folder, Build.SMALL, is_fixed=True)
        build = variants.builds[0]
        manifest = build.compiled.manifest
        self.game, self.folder, self.art, self.preset = game, folder, build.art, variants.preset
        self.variety = replace(variants.variety, fewest_players=len(manifest.players))
        self.screens = design_screens(game, folder)
        values = option_values(game, options)
        self.first_level = int(values.get(LEVEL, 0)) if self.variety.levels else 0
        self.board_of_level: dict[int, int] = {}
        boards: dict[int, int] = {}
        rows: dict[int, dict[str, list[int]]] = {}
        for level, opening in enumerate(variants.openings):
            for key, (number, board, *_) in opening.variants.items():
                if number == 0:
                    self.board_of_level[level] = boards.setdefault(board, len(boards))
                    rows[level] = opening_tables(opening, key, manifest, variants.boards[board])
        self.levels = tuple(rows)
        self.boards: tuple[BoardArt, ...] = tuple(
            replace(variants.boards[board].art, background=self.art.board.background)
            for board in boards
        )
        self.warnings = tuple(self._left_out(sum(bool(one.variants) for one in variants.openings)))
        chosen = [int(values[option.name]) for option in self.variety.options]
        program, sizing = build.compiled.program, build.compiled.sizing
        if sizing and sizing.gains_by_trials:
            trial = _with_variant(sizing.trial_program(), rows, self.first_level, chosen)
            program = sizing.program(
                peaks_of(sizing, trial, self.levels, self.variety.options), history
            )
        program = _with_variant(program, rows, self.first_level, chosen)
        self.compiled = replace(build.compiled, program=program)

    def _left_out(self, playable: int) -> Iterator[Phrase]:
        if playable > len(self.levels):
            yield phrase(
                "{n} levels are left out: a device holds one version of the rules, and they need "
                "others. To send one of them, choose it as the level to start at.",
                n=playable - len(self.levels),
            )


def _with_variant(
    program: Program, rows: Mapping[int, Mapping[str, list[int]]], first: int, chosen: list[int]
) -> Program:
    """A supplied table that is the same at every level becomes a constant."""
    tables: list[Table] = []
    loading: Block = ()
    setting: Block = ()
    option, value = Local("option", INT), Local("value", INT)
    for table in program.tables:
        if not table.is_supplied:
            tables.append(table)
        elif table.name == _OPTIONS:
            tables.append(Table(table.name, INT, tuple(chosen), is_writable=True))
            setting = (Assign(_item(tables[-1], option), value),)
        else:
            levels = range(max(rows) + 1)
            by_level = [tuple(rows.get(level, rows[first])[table.name]) for level in levels]
            if len(set(by_level)) == 1:
                tables.append(Table(table.name, table.element, by_level[0] or (0,)))
            else:
                loading += _loading(table, by_level, first, tables)
    added = (
        Function("Variant.__init__", (_VARIANT,), None, ()),
        Function("Variant.choose_level", (_VARIANT, _LEVEL), None, loading),
        Function("Variant.choose_option", (_VARIANT, option, value), None, setting),
    )
    return replace(
        program,
        records=(*program.records, Record("Variant", ())),
        tables=tuple(tables),
        functions=(*program.functions, *added),
        exports=(*program.exports, *(function.name for function in added)),
    )


def _loading(
    table: Table, by_level: Sequence[tuple[int, ...]], first: int, tables: list[Table]
) -> Block:
    """Rows that are alike are stored once. A short one is copied with whatever follows it."""
    width = max(map(len, by_level))
    pool: list[int] = []
    places: dict[tuple[int, ...], int] = {}
    for row in dict.fromkeys(by_level):
        places[row] = len(pool)
        pool += row
    pool += [0] * (max(places.values()) + width - len(pool))
    start = places[by_level[first]]
    current = Table(table.name, table.element, tuple(pool[start : start + width]), is_writable=True)
    stored = Table(f"{table.name}_OF_LEVELS", table.element, tuple(pool))
    starts = Table(f"{table.name}_STARTS", INT, tuple(places[row] for row in by_level))
    tables += (current, stored, starts)
    source = _item(stored, apply(Op.ADD, _item(starts, _LEVEL), _AT))
    return (ForRange(_AT, code.ZERO, Const(width), (Assign(_item(current, _AT), source),)),)


def _item(table: Table, index: Expr) -> Item:
    return Item(TableOf(table.name, ArrayOf(table.element)), index, table.element)

"""The rulebook's sections on how a game starts: its set-up, what to keep track of, its levels."""

from collections.abc import Iterable

from designer_app.editors.board.worked_out import zone_answers
from designer_app.printing.column import Column
from designer_app.printing.entries import Entries
from designer_app.printing.illustrations import level_picture, set_up, zone_map
from designer_app.printing.kit import Kit
from designer_app.printing.survey import is_lucky, is_opening
from designer_app.printing.typesetting import Run, in_rows, paragraph, stacked
from designer_app.printing.wording import Wording, counted, runs_of, said, series
from model.game import Board
from model.levels import title_of
from model.text import write_value
from model.validation.actions import key_names
from model.validation.bodies import KEPT_VARIABLES
from model.validation.clock import held_variable
from model.validation.plan import Term
from model.validation.structure import behaving_parts
from model.vocabulary.directions import RELATIVE
from model.wording import label
from model.zones import literal_cells

_GAP = 12
_SMALL_BOARD = 10  # cells across
_HEADINGS = {"north": "up", "south": "down", "east": "to the right", "west": "to the left"}
_SEEN = {"everyone": "face up", "owner": "seen only by its owner", "nobody": "face down"}
_AS_FACED = {*RELATIVE, "far_row", "home_row", "offset", "forward_diagonals"}
_AS_FACED |= {"forward_directions", "backward_diagonals", "sideways"}
_LAYING = {"place", "for_each", "let"}


def write_set_up(column: Column, kit: Kit, entries: Entries) -> None:
    game, rules = kit.game, list(filter(is_opening, kit.plan.game.rules))
    column.section("Setting up")
    if game.board and kit.manifest.has_board:
        _write_start(column, kit, is_by_chance=any(map(is_lucky, rules)))
        _write_board(column, kit, game.board)
    _write_supplies(column, kit)
    # Where they only lay tokens out, the picture has said it all.
    entries.write(column, [r for r in rules if is_lucky(r) or {s.op for s in r.walk()} - _LAYING])
    _write_zones(column, kit)
    if "turn" in kit.ops or main_variables(kit):
        with column.entry([Run("To keep track of", "bold")]):
            if "turn" in kit.ops:
                unit = "tick" if kit.manifest.tick_rate else "player’s turn"
                column.bullet(f"The turn number: 1 at first, and 1 more after each {unit}.")
            write_variables(column, kit, entries.wording, main_variables(kit))


def _write_start(column: Column, kit: Kit, *, is_by_chance: bool) -> None:
    if is_by_chance:
        column.text("Chance has a hand in the start. This is one way that it can look.", leads=True)
    elif any(kind not in kit.scenery for kind, _ in kit.start.tokens.values()):
        column.text("Set the tokens out as in the picture.", leads=True)
    else:
        column.text("The board starts empty.", leads=True)
    column.add(set_up(kit, column.width))
    if kit.levels:
        column.text("That is the first level. The others come after the rules.")


def _write_board(column: Column, kit: Kit, board: Board) -> None:
    players, facts = kit.game.players, []
    is_faced = bool(kit.ops & _AS_FACED) and not all(one.neutral for one in kit.game.tokens)
    headings = _HEADINGS
    if board.shape == "track":
        facts += ["A step north follows the track’s arrows.", "The track is a loop." * board.loops]
        headings = {"north": "with the arrows", "south": "against them"}
    elif board.shape == "graph":
        facts.append("Tokens stand on the points. A step follows a line to the next point.")
    elif board.pattern == "lines":
        facts.append("Tokens stand where the lines cross.")
    if board.shape != "track" and (is_faced or kit.ops & _HEADINGS.keys()):
        facts.append("North is at the top of the picture.")
    if is_faced:
        ways = (headings.get(one.facing, one.facing.replace("_", "-")) for one in players)
        each = [f"{way} for {label(one.name)}" for way, one in zip(ways, players, strict=True)]
        facts.append(f"Forward is {series(each)}.")
    for wraps, edges in ((board.wrap_columns, "side"), (board.wrap_rows, "top and bottom")):
        facts += [f"The {edges} edges are joined: leave by one, and come in by the other."] * wraps
    if board.links:
        facts.append("The long arrows are links.")
    if facts:
        column.text(" ".join(filter(None, facts)))


def _write_supplies(column: Column, kit: Kit) -> None:
    for kind, token in enumerate(kit.game.tokens):
        name, whose = label(token.name), label(token.owner or "Each player")
        if token.reserve:
            column.text(f"{whose} keeps {token.reserve} × {name} in reserve.")
        if token.stacks:
            column.text(f"One cell can hold a stack of {name} tokens. A number gives its height.")
        if token.layer and kind not in kit.scenery:
            column.text(f"{name} lies on the layer {label(token.layer)}, so it can share a cell.")
    for pile in kit.game.piles:
        whose = "Each player has a pile" if pile.each_player else "There is a pile"
        named = Run(label(pile.name), "italic")
        held = [label(table.name) for table in kit.game.tables if table.pile == pile.name]
        start = f" It starts with all of {series(held)}, in the order printed." * bool(held)
        column.text([Run(f"{whose}, "), named, Run(f", {_SEEN[pile.seen_by]}.{start}")])


def _write_zones(column: Column, kit: Kit) -> None:
    across = 3 if kit.art.board.layout.width <= _SMALL_BOARD else 2
    answers, width, maps = zone_answers(kit.game), (column.width + _GAP) / across - _GAP, []
    for zone in kit.game.zones:
        areas = {area.name: area.value for area in zone.areas}
        by_seat = [
            literal_cells(value) or answers.get(value, {}).get(player.name, frozenset())
            if (value := areas.get(player.name, zone.value))
            else frozenset()
            for player in kit.game.players
        ]
        # Zones of different players may overlap, so each has a map.
        is_shared = len(set(by_seat)) == 1
        for seat, cells in enumerate(by_seat[:1] if is_shared else by_seat):
            whose = "" if is_shared else f" of {kit.player(seat)}"
            title = paragraph([Run(label(zone.name), "italic"), Run(whose)], width, 10)
            maps.append(stacked([*title, zone_map(kit, cells, zone.colour, width)]))
    if maps:
        column.heading([Run("Places that the rules name", "bold")])
        column.add(*in_rows(maps, across, width + _GAP))


def named_variables(kit: Kit) -> list[str]:
    """Those that some card names."""
    unseen = {*KEPT_VARIABLES, *map(held_variable, key_names(kit.game))}
    return [name for name in kit.plan.variables if name not in unseen]


def main_variables(kit: Kit) -> list[str]:
    """Those that are shown or are the game's own. The others belong in the fine print."""
    holders = (kit.game, *(part for _, part in behaving_parts(kit.game)))
    own = {variable.name for holder in holders for variable in holder.variables}
    return [n for n in named_variables(kit) if n in own or kit.plan.variables[n].part.shown]


def write_variables(column: Column, kit: Kit, wording: Wording, names: Iterable[str]) -> None:
    for name in names:
        variable = kit.plan.variables[name]
        each = "" if variable.home == "game" else f" of each {variable.home}"
        starts: dict[Term, str] = {}
        for token, one in zip(
            (None, *kit.game.tokens), (kit.plan.game, *kit.plan.tokens), strict=True
        ):
            if name in one.starts:
                starts.setdefault(one.starts[name], label(token.name) if token else "")
        text = "{value} for a {token}" if len(starts) > 1 else "{value}"
        firsts = [said(text, value=wording.words(term), token=its) for term, its in starts.items()]
        runs = [Run(label(name), "italic"), Run(f"{each}: "), *runs_of(series(firsts))]
        ends = (("below", variable.part.lowest), ("above", variable.part.highest))
        runs += [Run(" at first"), *(Run(f", never {way} {n}") for way, n in ends if n is not None)]
        unit = "tick" if kit.manifest.tick_rate else "turn"
        timing = f" It loses 1 at each {unit}, until it is 0." * variable.part.counts_down
        column.bullet([*runs, Run(f".{timing}")])


def write_levels(column: Column, kit: Kit) -> None:
    levels = kit.whole.levels
    if not levels:
        return
    column.section("Levels")
    if not kit.levels:
        column.text(f"The game has {counted(len(levels), 'level')}. This print is of one set-up.")
        return
    text = "Set each out from the bottom left of the board. Cells not shown are out of play."
    column.text(text, leads=True)
    width, blocks = (column.width - _GAP) / 2, []
    for number, game in kit.levels:
        level = levels[number - 1] if number else None
        title = f"{number}. {title_of(level)}" if level else "The usual start"
        parts = [*paragraph(title, width, 10, bold=True), level_picture(kit, game, width)]
        for area in level.values if level else ():
            parts += paragraph(f"{label(area.name)}: {write_value(area.value)}", width, 9, gap=1)
        blocks.append(stacked(parts))
    column.add(*in_rows(blocks, 2, width + _GAP, 10))
    if left := len(levels) - kit.levels[-1].number:
        column.aside(f"The game has {counted(left, 'more level')}, which can be printed singly.")

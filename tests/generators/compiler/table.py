"""A game written in a test, played by typed moves on both targets at once."""

from textwrap import dedent

from generators.compiler import compile_game
from generators.targets.python import load_python
from generators.targets.wasm import print_wasm
from model.cells import named_cell
from model.text import read_game
from runtime_player.cartridge import load_match
from runtime_player.kernel.rules import Fault, Result
from runtime_player.match import Match
from runtime_player.notation import named_value
from runtime_player.position import digest
from runtime_player.typed_moves import play_typed, typed_moves


def both_targets(game, options=None):
    compiled = compile_game(game, options)
    python = Match(compiled.manifest, load_python(compiled.program, checked=True).new_rules())
    return python, load_match(compiled.manifest, print_wasm(compiled.program))


class Table:
    def __init__(self, text, seed=0, **options):
        game = read_game("format 1\nuse board_games\n" + dedent(text)).game
        self.matches = both_targets(game, options)
        self.match = self.matches[0]
        self.rules, self.manifest = self.match.rules, self.match.manifest
        for match in self.matches:
            match.start(seed)
        self.play("")

    def play(self, moves):
        for match in self.matches:
            play_typed(match, moves)
        assert len({digest(self.manifest, match.rules) for match in self.matches}) == 1
        return self

    def moves(self):
        python, wasm = (typed_moves(match, match.rules.current()) for match in self.matches)
        assert python == wasm
        return set(python.values())

    def at(self, name, layer=0):
        column, row = named_cell(name)
        cell = (layer * self.manifest.rows + row) * self.manifest.columns + column
        kind = named_value(self.manifest, "kind", self.rules.kind_at(cell))
        owner = named_value(self.manifest, "player", self.rules.owner_at(cell))
        return f"{owner} {kind}" if owner else kind

    def value(self, name, seat=None):
        for slot, info in enumerate(self.manifest.values):
            if (info.name, info.seat) == (name, seat):
                return named_value(self.manifest, info.sort, self.rules.value(slot))
        raise KeyError(name)

    def player(self):
        return self.manifest.players[self.rules.current()]

    def results(self):
        return [Result(self.rules.result(seat)).name for seat in range(self.rules.seats())]

    def fault(self):
        culprit = self.rules.culprit()
        return Fault(self.rules.fault()), self.manifest.sources[culprit] if culprit >= 0 else None

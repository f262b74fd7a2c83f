"""A bundled arcade game, played by holding keys."""

from copy import copy
from functools import cache

import resources
from generators.compiler import compile_game
from generators.targets.wasm import print_wasm
from model.files import load_game
from runtime_player.cartridge import load_match
from runtime_player.kernel.free_rows import FINE, FREE_KIND, FREE_ROW, FREE_X, FREE_Y
from runtime_player.kernel.rules import MOVE_NUMBER

_FAR = 1000 * FINE


@cache
def _match(name, **options):
    compiled = compile_game(load_game(resources.examples()[name]).game, options)
    return load_match(compiled.manifest, print_wasm(compiled.program))


class Joystick:
    def __init__(self, name, seed=0, **options):
        self.match = _match(name, **options)
        self.rules, self.manifest = self.match.rules, self.match.manifest
        self.match.start(seed)
        self._held = set()

    def hold(self, keys, ticks):
        """Lets go of all others. A key that goes down also makes the move of its name."""
        keys = set(keys)
        for key in sorted(self._held - keys):
            self._make(f"Release {key}")
        for key in sorted(keys - self._held):
            self._make(f"Hold {key}")
        for key in keys - self._held:  # last, as a move ends the seat's say in this tick
            self._make(key)
        self._held = keys
        for _ in range(ticks):
            if self.match.is_waiting():
                self.match.tick()
        return self

    def trial(self):
        """A copy to try keys on."""
        other = copy(self)
        other.match = self.match.trial()
        other.rules = other.match.rules
        return other

    def value(self, name):
        return self.rules.value([one.name for one in self.manifest.values].index(name))

    def places(self, *kinds):
        rows = self.match.free_rows(-_FAR, -_FAR, _FAR, _FAR)
        return [
            (rows[at + FREE_X] // FINE, rows[at + FREE_Y] // FINE)
            for at in range(0, len(rows), FREE_ROW)
            if self.manifest.kinds[rows[at + FREE_KIND]] in kinds
        ]

    def _make(self, name):
        for move in self.match.legal_moves(0):
            if self.manifest.moves[move[MOVE_NUMBER]].name == name:
                self.match.play(move)

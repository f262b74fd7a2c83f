"""What the comparisons with other people's engines share."""

from importlib import import_module
from importlib.util import find_spec

import pytest

from generators.compiler import compile_game
from generators.targets.wasm import print_wasm
from runtime_player.kernel.rules import Result, Status
from tests.xvfb import missing

_RETURNS = {Result.WON: 1, Result.DREW: 0, Result.LOST: -1}


def engine_fixture(module, package):
    @pytest.fixture(scope="module")
    def engine():
        return import_module(module) if find_spec(module) else missing(f"the package {package}")

    return engine


def compiled(game, **options):
    built = compile_game(game, options)
    return built.manifest, print_wasm(built.program)


def verdict(match):
    """The ending and what each player gets, from 1 to −1, or None while play goes on."""
    if match.is_waiting():
        return None
    rules = match.rules
    assert rules.status() == Status.OVER
    returns = [_RETURNS[Result(rules.result(seat))] for seat in range(rules.seats())]
    return match.manifest.endings[rules.ending()], returns

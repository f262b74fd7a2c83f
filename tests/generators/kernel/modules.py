"""Turns the text of kernel Python into an imported module."""

import importlib.util
import itertools
import sys
import textwrap

PRELUDE = (
    "from abc import ABC, abstractmethod; from enum import IntEnum; "
    "from typing import Final, Protocol, Self\n"
    "from runtime_player.kernel.subset import CellSet, cell_sets, copy_record, given, ints\n"
)
_numbers = itertools.count()


def module_from(text, folder):
    path = folder / f"kernel_sample_{next(_numbers)}.py"
    path.write_text(PRELUDE + textwrap.dedent(text), encoding="utf-8")
    spec = importlib.util.spec_from_file_location(path.stem, path)
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module

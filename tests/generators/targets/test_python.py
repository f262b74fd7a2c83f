import ast

import pytest

from generators.kernel.fold import apply
from generators.kernel.front_end import read_program
from generators.kernel.specialise import specialise
from generators.kernel.tree import (
    INT,
    Assign,
    Call,
    Const,
    Function,
    If,
    Local,
    Op,
    Program,
    Return,
    Sourced,
)
from generators.targets.python import load_python, print_python
from generators.targets.wasm import print_wasm
from runtime_player.wasm import Machine
from tests.generators.kernel.modules import module_from

NAMES = [
    "class", "None", "range", "min", "cells_in", "", " ", "2nd", "a b", "a-b", "a_b", "a_b_2",
    "\ufb01n", "fin", "__x", "__debug__", "x\ny = 1 / 0", "x\ry", '"); (', "élan", "e\u0301lan",
    "猫", "🐭", "\u202eabc", "\0",
]  # fmt: skip


def program_of_names():
    """Each name is a local, a constant and a function. If two merge, the sum comes out wrong."""
    functions = [
        Function(name, (), INT, (Return(Const(1 << at, INT, name)),), about=name)
        for at, name in enumerate(NAMES)
    ]
    steps = [Sourced(name, (Assign(Local(name, INT), Call(name, (), INT)),)) for name in NAMES]
    total = apply(Op.MIN, apply(Op.ADD, *(Local(name, INT) for name in NAMES)), Const(2**30))
    return Program(
        (), (), (*functions, Function("total", (), INT, (*steps, Return(total)))), ("total",)
    )


def test_any_names_stay_distinct_on_both_targets():
    program = program_of_names()
    assert load_python(program).total() == 2 ** len(NAMES) - 1
    assert Machine(print_wasm(program)).call("total") == 2 ** len(NAMES) - 1


def test_a_designers_own_script_is_kept_in_names():
    text = print_python(program_of_names())
    assert "def élan():" in text
    assert "def 猫():" in text


@pytest.mark.parametrize(
    "gap", ["\n", "\r", "\r\n", "\x0c", "\x85", "\u2028", "\0", "\ud800", "\\\n"]
)
def test_a_card_is_only_ever_a_comment(gap):
    card = f"When caught{gap}    return 666{gap}# coding: utf-7"
    flag = apply(Op.LESS, Local("n", INT), Const(0))
    body = (If(flag, (Sourced(card, ()),)), Sourced(card, (Return(Const(1)),)))
    program = Program((), (), (Function("f", (Local("n", INT),), INT, body, card),), ("f",))
    text = print_python(program)
    assert "# When caught" in text
    assert "666" not in ast.unparse(ast.parse(text.encode()))
    assert load_python(program).f(-1) == 1


@pytest.mark.parametrize(
    "source",
    ["a + b * c", "(a + b) * c", "a - (b - c)", "-(a + b) // c", "a << b + c & a", "(a | b) & c"],
)
def test_only_needed_parentheses_are_printed(source, tmp_path):
    module = module_from(f"def f(a: int, b: int, c: int) -> int:\n  return {source}", tmp_path)
    assert print_python(read_program(module.f)) == f"def f(a, b, c):\n    return {source}\n"


@pytest.mark.parametrize(
    ("source", "fine", "wrong", "error"),
    [
        ("n * n", 46340, 46341, OverflowError),
        ("abs(n)", -(2**31) + 1, -(2**31), OverflowError),
        ("1 >> n", 30, 31, ValueError),
        ("7 % n", 1, -1, ValueError),
        ("TABLE[n]", 0, -1, IndexError),
        ("len(CellSet().plus(n))", 8, 9, IndexError),
        ("CellSet().plus(3).nth(n)", 0, -1, IndexError),
    ],
)
def test_the_checked_build_raises_where_targets_would_differ(source, fine, wrong, error, tmp_path):
    text = f"TABLE: Final = (1, 2)\ndef f(n: int) -> int:\n  return {source}"
    native = module_from(text, tmp_path).f
    checked = load_python(specialise(read_program(native), {}, (), cell_count=9), checked=True).f
    assert checked(fine) == native(fine)
    with pytest.raises(error):
        checked(wrong)

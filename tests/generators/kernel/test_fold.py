import pytest

from generators.kernel.fold import FALSE, NO_CELLS, TRUE, apply, choose
from generators.kernel.tree import BOOL, CELLS, INT, Apply, Call, Const, Local, Op

number, flag, cells = Local("number", INT), Local("flag", BOOL), Local("cells", CELLS)
roll, toss = Call("roll", (), INT), Call("toss", (), BOOL)


@pytest.mark.parametrize(
    ("op", "operands", "expected"),
    [
        (Op.ADD, (Const(2), Const(3), Const(4)), Const(9)),
        (Op.DIVIDE, (Const(-7), Const(2)), Const(-4)),
        (Op.LESS, (Const(1), Const(2)), TRUE),
        (Op.NTH, (Const(0b10110, CELLS), Const(2)), Const(4)),
        (Op.WITHOUT, (Const(0b111, CELLS), Const(0b010, CELLS)), Const(0b101, CELLS)),
        (Op.ADD, (number, Const(0)), number),
        (Op.MULTIPLY, (Const(1), number), number),
        (Op.MULTIPLY, (number, Const(0)), Const(0)),
        (Op.BIT_AND, (cells, NO_CELLS), NO_CELLS),
        (Op.BIT_OR, (NO_CELLS, cells), cells),
        (Op.SHIFT_LEFT, (cells, Const(0)), cells),
        (Op.HAS, (NO_CELLS, number), FALSE),
        (Op.AND, (TRUE, flag), flag),
        (Op.AND, (FALSE, toss), FALSE),
        (Op.EQUAL, (flag, FALSE), apply(Op.NOT, flag)),
        (Op.NOT, (apply(Op.NOT, flag),), flag),
        (Op.NOT, (apply(Op.LESS, number, roll),), apply(Op.AT_LEAST, number, roll)),
    ],
)
def test_what_is_known_is_worked_out(op, operands, expected):
    assert apply(op, *operands) == expected


@pytest.mark.parametrize(
    ("op", "operands", "result"),
    [
        (Op.MULTIPLY, (roll, Const(0)), INT),
        (Op.MULTIPLY, (Const(0), roll), INT),
        (Op.AND, (toss, FALSE), BOOL),
        (Op.HAS, (NO_CELLS, roll), BOOL),
        (Op.DIVIDE, (Const(1), Const(0)), INT),
        (Op.MULTIPLY, (Const(2**20), Const(2**20)), INT),
        (Op.SHIFT_LEFT, (Const(1, CELLS), Const(3)), CELLS),
    ],
)
def test_calls_mistakes_and_what_depends_on_the_board_are_left(op, operands, result):
    assert apply(op, *operands) == Apply(op, operands, result)


def test_a_choice_is_made_early_unless_its_condition_must_run():
    assert choose(TRUE, number, roll) == number
    assert choose(flag, number, number) == number
    assert choose(flag, TRUE, FALSE) == flag
    assert choose(toss, number, number).condition == toss

import sys

import pytest

from generators.exporters.inlining import NotInlinable, inline


@pytest.fixture
def joined(tmp_path, monkeypatch):
    def join(**modules):
        (tmp_path / "toy").mkdir()
        for name, source in {"__init__": "", **modules}.items():
            (tmp_path / "toy" / f"{name}.py").write_text(source)
        monkeypatch.syspath_prepend(tmp_path)
        return inline("toy.main", ("toy",))

    yield join
    sys.modules.pop("toy", None)


def test_modules_follow_what_they_need_and_run_as_one(joined):
    inlined = joined(
        main="import math\nfrom toy.dice import (\n  SIDES,\n)\nROOT = math.isqrt(SIDES)",
        dice='"""Dice."""\nimport math\n# Why.\nSIDES = math.factorial(3)',
    )
    assert list(inlined.sections) == ["toy.dice", "toy.main"]
    assert inlined.sections["toy.dice"].startswith("# Dice.\n\n# Why.")
    names = {}
    exec("\n".join([*inlined.import_lines(), *inlined.sections.values()]), names)
    assert names["ROOT"] == 2


@pytest.mark.parametrize(
    "clash", ["_size = 2", "def _size(): ...", "class _size: ...", "from math import pi as _size"]
)
def test_two_modules_may_not_define_one_name(joined, clash):
    with pytest.raises(NotInlinable, match=r"“_size” is both .*toy\.dice\._size"):
        joined(main=f"from toy.dice import SIDES\n{clash}", dice="SIDES = 6\n_size = 1")


@pytest.mark.parametrize(
    "line",
    ["import toy.dice", "from toy import dice", "from toy.dice import SIDES as N", "import lark"],
)
def test_an_import_that_one_file_cannot_keep_is_refused(joined, line):
    with pytest.raises(NotInlinable, match=r"toy\.main"):
        joined(main=line, dice="SIDES = 6")

"""The wheel holds the whole product."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("resources", "model", "runtime_player", "generators", "designer_app")


def test_the_wheel_has_every_file_and_works_outside_the_checkout(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    installed = tmp_path / "installed"
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed)
    files = [path for name in PACKAGES for path in (ROOT / name).rglob("*") if path.is_file()]
    sources = [path.relative_to(ROOT) for path in files if "__pycache__" not in path.parts]
    assert [path for path in sources if not (installed / path).exists()] == []

    def run(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(installed)}
        command = [sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)

    assert str(installed) in run("-c", "import model; print(model.__file__)")
    assert run("-m", "designer_app", "perft", "checkers", "--depth", "4") == "1469\n"
    run("-m", "designer_app", "export", "checkers", "--to", "web", "-o", "checkers.html")
    assert "<title>Checkers</title>" in (tmp_path / "checkers.html").read_text(encoding="utf-8")

"""Sets Meeplesmith up in .venv, then opens the designer or runs the tests.

python3 start.py [ARGUMENTS]   runs meeplesmith, which with no arguments opens the designer
python3 start.py test [ARGUMENTS]   runs pytest
python3 start.py setup   only installs what the tests need
"""

import hashlib
import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Debian's names. Qt's wheels bring everything else, and all that Windows and macOS need.
WINDOW_PACKAGES = (
    *("libegl1", "libgl1", "libdbus-1-3", "libfontconfig1", "libglib2.0-0", "fonts-inter"),
    *("libxkbcommon-x11-0", "libxcb-cursor0", "libxcb-icccm4", "libxcb-keysyms1"),
    *("libxcb-image0", "libxcb-randr0", "libxcb-render-util0", "libxcb-shape0"),
    *("libice6", "libsm6", "libpulse0"),
)
TEST_PACKAGES = (
    *("xvfb", "xdotool", "chromium", "python3-tk", "fonts-dejavu-core"),
    *("pulseaudio", "pulseaudio-utils", "libglib2.0-bin", "gsettings-desktop-schemas"),
    *("gcc", "make", "gcc-avr", "avr-libc", "avrdude", "arduino-core-avr"),
    *("simavr", "libsimavr-dev", "libsimavrparts1", "libelf-dev"),
)


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Meeplesmith needs Python 3.11 or newer.")
    for_tests = arguments[:1] in (["test"], ["setup"])
    install_system_packages(for_tests)
    install_python_packages(for_tests)
    if arguments[:1] == ["setup"]:
        return 0
    if for_tests:
        spread = ("-n", "auto", "--dist", "worksteal")  # a few tests take minutes
        return subprocess.call([PYTHON, "-m", "pytest", *spread, *arguments[1:]], cwd=ROOT)
    return subprocess.call([PYTHON, "-m", "designer_app", *arguments])


def install_system_packages(for_tests: bool) -> None:
    if not shutil.which("apt-get"):
        return
    wanted = [*WINDOW_PACKAGES, *(TEST_PACKAGES if for_tests else ())]
    if find_spec("ensurepip") is None:
        wanted.append("python3-venv")
    missing = sorted(set(wanted) - installed_packages())
    if missing:
        print("Installing system packages:", *missing, flush=True)
        apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-q"]
        apt = apt if os.geteuid() == 0 else ["sudo", *apt]
        subprocess.check_call([*apt, "update"])
        subprocess.check_call([*apt, "install", "-y", "--no-install-recommends", *missing])


def installed_packages() -> set[str]:
    """With the names that they stand in for, as Debian renames some between releases."""
    fields = "${db:Status-Status} ${Package} ${Provides}\n"
    lines = subprocess.check_output(["dpkg-query", "-W", "-f", fields], text=True).splitlines()
    installed = (line for line in lines if line.startswith("installed "))
    return {name for line in installed for name in line.replace(",", " ").split()}


def install_python_packages(for_tests: bool) -> None:
    needs = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()[:16]
    stamp = ENVIRONMENT / f"installed-{needs}{'-test' * for_tests}"
    if stamp.exists():
        return
    print("Installing Meeplesmith in", ENVIRONMENT, flush=True)
    subprocess.check_call([sys.executable, "-m", "venv", ENVIRONMENT])
    project = ".[test]" if for_tests else "."
    subprocess.check_call([PYTHON, "-m", "pip", "install", "-q", "-e", project], cwd=ROOT)
    warm_up()
    stamp.touch()


def warm_up() -> None:
    """Makes the bytecode and what model/prepared.py keeps, so the first command is quick too."""
    packages = ("resources", "model", "runtime_player", "generators", "designer_app")
    subprocess.call([PYTHON, "-m", "compileall", "-q", *packages], cwd=ROOT)
    with TemporaryDirectory() as folder:
        for kind in ("web", "script"):
            export = ["export", "checkers", "--to", kind, "-o", kind]
            subprocess.call([PYTHON, "-m", "designer_app", *export], cwd=folder)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (subprocess.CalledProcessError, OSError) as error:
        sys.exit(f"Setting up failed: {error}")
    except KeyboardInterrupt:
        sys.exit(130)

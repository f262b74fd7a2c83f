"""Data that ships with the product."""

from pathlib import Path

FOLDER = Path(__file__).parent


def examples() -> dict[str, Path]:
    return _games_in("examples")


def templates() -> dict[str, Path]:
    return _games_in("templates")


def libraries() -> dict[str, Path]:
    return _games_in("library")


def _games_in(folder: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((FOLDER / folder).glob("*.game"))}

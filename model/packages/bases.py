"""The game that a mod extends."""

from functools import lru_cache
from pathlib import Path

import resources
from model.assets import named_assets
from model.beside import in_package, package_of
from model.files import load_game
from model.game import Base, Game, Packaging
from model.packages.manifest import BadPackage, package_name
from model.packages.needs import following, is_example, package_for
from model.packages.store import Installed, installed, state_of_store
from model.paths import set_at
from model.text import Unreadable, write_game
from model.wording import did_you_mean, phrase


def base_package(base: Base) -> Installed | None:
    """None for a bundled example."""
    if is_example(base):
        return None
    found = package_for(base)
    if found is None:
        known = [*resources.examples(), *(one.name for one in installed() if one.kind != "library")]
        said = phrase("The game “{name}” is not installed.", name=base.name)
        others = (name for name in known if name != base.name)
        raise BadPackage(said.then(did_you_mean(base.name, others)))
    if found.kind == "library":
        raise BadPackage(phrase("“{name}” is a library: write “use” for it.", name=base.name))
    return found


def with_original(base: Base) -> Base:
    found = base_package(base)
    name = package_name(base.name)
    file = found.game_file if found else resources.examples()[name]
    return base.model_copy(update={"original": _original(file, name, state_of_store())})


def load_packaged(file: Path, name: str) -> Game:
    """Its images and sounds are named so as to be found from any folder. Raises BadPackage."""
    try:
        with following(name):
            game = load_game(file).game
    except Unreadable as error:
        said = phrase("“{name}” cannot be read:", name=name)
        raise BadPackage(said.then(error.mistakes[0].message)) from None
    for path, asset in named_assets(game).items():
        if package_of(asset) is None:
            game = set_at(game, path, in_package(name, asset))
    return game


@lru_cache(maxsize=8)
def _original(file: Path, name: str, _state: object) -> str:
    """Its scenarios stay behind: they test rules that the mod is there to change."""
    own = {"package": Packaging(), "base": None, "scenarios": ()}
    comments = {"notes": (), "remark": None, "closing_notes": ()}
    return write_game(load_packaged(file, name).model_copy(update=own | comments))

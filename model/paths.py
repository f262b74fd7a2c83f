"""Reading and changing a game at a path, such as `("tokens", 0, "moves", 1, "cards", 2)`.

A change gives a new game that shares the rest with the old one.
"""

from typing import Any, TypeVar

from model.cards import Part

Path = tuple[str | int, ...]
_Root = TypeVar("_Root", bound=Part)


def get_at(root: Part, path: Path) -> Any:
    found: Any = root
    for step in path:
        found = found[step] if isinstance(step, int) else getattr(found, step)
    return found


def exists_at(root: Part, path: Path) -> bool:
    try:
        return get_at(root, path) is not None
    except (IndexError, AttributeError):
        return False


def set_at(root: _Root, path: Path, value: object) -> _Root:
    """Raises pydantic's ValidationError for a value that the metamodel does not allow there."""
    changed: _Root = _replaced(root, path, value)
    return changed


def insert_at(root: _Root, path: Path, value: object) -> _Root:
    items, index = get_at(root, path[:-1]), int(path[-1])
    return set_at(root, path[:-1], (*items[:index], value, *items[index:]))


def append_at(root: _Root, path: Path, value: object) -> _Root:
    return set_at(root, path, (*get_at(root, path), value))


def remove_at(root: _Root, path: Path) -> _Root:
    items, index = get_at(root, path[:-1]), int(path[-1])
    return set_at(root, path[:-1], (*items[:index], *items[index + 1 :]))


def is_within(path: Path, outer: Path) -> bool:
    return path[: len(outer)] == outer


def _replaced(holder: Any, path: Path, value: object) -> Any:
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(step, int):
        return (*holder[:step], _replaced(holder[step], rest, value), *holder[step + 1 :])
    return type(holder)(**{**dict(holder), step: _replaced(getattr(holder, step), rest, value)})

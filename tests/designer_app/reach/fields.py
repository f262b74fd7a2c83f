"""What the metamodel can say, and which of it an edit changed."""

from typing import Literal, NamedTuple, get_args, get_origin

from model.cards import Card, Line, Part
from model.game import (
    Area,
    Dropped,
    Game,
    Legend,
    Marking,
    Paragraph,
    PictureRow,
    Row,
    Setup,
    TraitUse,
    Use,
)
from model.remembering import remembered
from model.screens import Illustration

COMMENTS = ("notes", "remark", "closing_notes")
# A mod is made as one, and a replay's libraries are filled in. See packages/test_designer.py.
_NOT_EDITED = ("Game.base", "Use.carried")
# These are made with their values in one gesture. Any other part must be changed where it stands.
_MADE_WHOLE = (Area, Card, Dropped, Legend, Marking, Paragraph, PictureRow, Row, TraitUse, Use)


class Change(NamedTuple):
    """`claims` are names such as "Board.shape" and "Board.shape = hex"."""

    claims: frozenset[str]
    path: tuple
    value: object
    takes_away: bool  # a part, which may have had comments


def everything_sayable(root=Game):
    claims, classes = set(), [root]
    for kind in classes:
        for field, declared in kind.model_fields.items():
            if field not in COMMENTS and f"{kind.__name__}.{field}" not in _NOT_EDITED:
                claims.add(f"{kind.__name__}.{field}")
                for leaf in _leaves(declared.annotation):
                    if isinstance(leaf, str):
                        claims.add(f"{kind.__name__}.{field} = {leaf}")
                    elif isinstance(leaf, type) and issubclass(leaf, Part) and leaf not in classes:
                        classes.append(leaf)
    return claims


def _leaves(annotation):
    """The classes in a type, and the values of its Literals."""
    if get_origin(annotation) is Literal:
        return list(get_args(annotation))
    return [leaf for inner in get_args(annotation) for leaf in _leaves(inner)] or [annotation]


def changes(before, after, path=()):
    """For each field that differs, with the fields that lead to it."""
    for field, new in after:
        old, where = getattr(before, field), (*path, field)
        if field in COMMENTS or old is new or old == new:
            continue
        claim = f"{type(after).__name__}.{field}"
        if isinstance(new, Part) and type(old) is type(new):
            for inner in changes(old, new, where):
                # A set-up's rows and its legend mean nothing apart.
                whole = {"path": where, "value": new} if isinstance(new, Setup) else {}
                yield inner._replace(claims=inner.claims | {claim}, **whole)
        elif isinstance(new, tuple) and _pair_up(old, new):
            for at, (was, now) in enumerate(zip(old, new, strict=True)):
                # A list of slots or of rows has a length that is not chosen.
                slots = {claim} if isinstance(now, Row) or not isinstance(now, Line) else set()
                # Nor do a picture's rows and its legend mean anything apart.
                whole = (
                    {"path": (*where, at), "value": now} if isinstance(now, Illustration) else {}
                )
                for inner in changes(was, now, (*where, at)):
                    yield inner._replace(claims=inner.claims | slots, **whole)
        else:
            added = [one for one in new if one not in old] if isinstance(new, tuple) else [new]
            said = {f"{claim} = {one}" for one in added if isinstance(one, str)}
            is_less = len(new) < len(old) if isinstance(new, tuple) else isinstance(old, Part)
            yield Change(frozenset({claim, *said, *_given(added)}), where, new, is_less)


def _pair_up(old, new):
    """Whether one list is the other with parts changed in place, and not just reordered."""
    return (
        len(old) == len(new)
        and set(old) != set(new)
        and all(isinstance(a, Part) and type(a) is type(b) for a, b in zip(old, new, strict=True))
    )


def _given(added):
    """The fields that were set in making one small part, or one value."""
    for part in added:
        if isinstance(part, _MADE_WHOLE) or (isinstance(part, Part) and not isinstance(part, Line)):
            for field, value in part:
                if value != type(part).model_fields[field].default and field != "cards":
                    yield f"{type(part).__name__}.{field}"


def comments(part):
    if isinstance(part, tuple):
        return {comment for item in part for comment in comments(item)}
    return _comments_in(part) if isinstance(part, Part) else set()


@remembered
def _comments_in(part):
    own = (getattr(part, field, None) or () for field in COMMENTS)
    found = {line for one in own for line in ([one] if isinstance(one, str) else one)}
    return found.union(*(comments(value) for _, value in part))

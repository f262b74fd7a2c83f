"""What a token, a trait or the game receives from traits and a parent, as parts to show or copy."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from model.cards import Blank, Name, Part, Quote, Value
from model.edits import fresh_name
from model.game import (
    Behaving,
    Dropped,
    Ending,
    Game,
    Move,
    Named,
    PictureRow,
    Token,
    Trait,
    TraitUse,
)
from model.keys import BUILT_IN_KEYS
from model.paths import Path, append_at, get_at, remove_at, set_at
from model.quotes import with_gaps_changed
from model.validation import Analysis, analyse

SHEETS = ("moves", "rules", "laws", "endings")
_FIELDS = ("variables", *SHEETS)


class Gift(NamedTuple):
    """`use` is the number of the trait that gives it, or None for the parent."""

    field: str
    part: Named
    giver: str
    use: int | None


def uses_path(holder: Path) -> Path:
    return (*holder, "traits") if holder else ("mechanics",)


def uses_of(holder: Behaving | Game) -> tuple[TraitUse, ...]:
    return holder.mechanics if isinstance(holder, Game) else holder.traits


def fresh_use(trait: Trait) -> TraitUse:
    """It has an empty slot for each parameter that must be filled."""
    values = [parameter.value for parameter in trait.parameters]
    count = max((at + 1 for at, value in enumerate(values) if isinstance(value, Blank)), default=0)
    return TraitUse(name=trait.name, args=tuple(values[:count]))


def included_traits(traits: Mapping[str, Trait], use: TraitUse) -> list[Trait]:
    """The trait that is used, and all that it includes."""
    names = [use.name]
    for name in names:
        if name in traits:
            names += {inner.name for inner in traits[name].traits} - set(names)
    return [traits[name] for name in names if name in traits]


def ancestors(game: Game, token: Token) -> list[Token]:
    """From its parent upwards."""
    tokens, line = {one.name: one for one in game.tokens}, [token]
    while (parent := tokens.get(line[-1].extends or "")) and parent not in line:
        line.append(parent)
    return line[1:]


def gifts(analysis: Analysis, holder: Path) -> list[Gift]:
    """In the order in which they act, with those that the holder drops or replaces."""
    received = _Mixer(analysis).received(get_at(analysis.game, holder))
    return received if holder else sorted(received, key=_is_draw)


def _is_draw(gift: Gift) -> bool:
    return isinstance(gift.part, Ending) and gift.part.only_draws()


def is_dropped(holder: Behaving | Game, gift: Gift) -> bool:
    return gift.field in SHEETS and any(one.name == gift.part.name for one in holder.dropped)


def is_replaced(holder: Behaving | Game, gift: Gift) -> bool:
    return any(own.name == gift.part.name for own in getattr(holder, gift.field, ()))


def with_dropped(game: Game, holder: Path, name: str, *, dropped: bool) -> Game:
    others = tuple(one for one in get_at(game, holder).dropped if one.name != name)
    return set_at(game, (*holder, "dropped"), (*others, Dropped(name=name)) if dropped else others)


def opened_use(game: Game, holder: Path, index: int) -> Game:
    """The holder with parts of its own in place of one use of a trait."""
    whole = get_at(game, holder)
    use, before = uses_of(whole)[index], gifts(analyse(game), holder)
    opened = remove_at(game, (*uses_path(holder), index))
    given = [gift for gift in before if gift.use == index]
    kept = [gift for gift in given if not is_dropped(whole, gift) and not is_replaced(whole, gift)]
    for field in {gift.field for gift in kept if hasattr(whole, gift.field)}:
        first = (gift.part for gift in kept if gift.field == field and not _is_draw(gift))
        last = (gift.part for gift in kept if gift.field == field and _is_draw(gift))
        opened = set_at(opened, (*holder, field), (*first, *getattr(whole, field), *last))
    left = {gift.part.name for gift in gifts(analyse(opened), holder)}
    for name in {gift.part.name for gift in given} - left:
        opened = with_dropped(opened, holder, name, dropped=False)
    notes = (*whole.notes, *use.notes, *([use.remark] if use.remark else []))
    return set_at(opened, (*holder, "notes"), notes)


def overtakers(analysis: Analysis, holder: Path, index: int) -> list[str]:
    """The later traits whose rules or endings would go first if this one were opened."""
    ordered = [gift for gift in gifts(analysis, holder) if gift.field in ("rules", "endings")]
    ordered = [gift for gift in ordered if not _is_draw(gift)]
    fields = {gift.field for gift in ordered if gift.use == index}
    later = (gift for gift in ordered if gift.field in fields and (gift.use or 0) > index)
    return list(dict.fromkeys(gift.giver for gift in later))


def with_copy(game: Game, holder: Path, trait: Trait, wanted: str) -> Game:
    """The game's last trait is a copy of a library's, which the holder uses in its place."""
    name = fresh_name(analyse(game).traits.values(), wanted)
    copy, path = set_at(trait, ("name",), name), uses_path(holder)
    game = append_at(game, ("traits",), copy)
    places = [at for at, use in enumerate(get_at(game, path)) if use.name == trait.name]
    for at in places:
        game = set_at(game, (*path, at, "name"), name)
    return game if places else append_at(game, path, fresh_use(copy))


def filled(part: Any, values: Mapping[str, Value]) -> Any:
    """A part, or several, with these values in place of the names of parameters."""
    if isinstance(part, Name):
        return values.get(part.name, part)
    if isinstance(part, Quote):
        return with_gaps_changed(part, lambda value: filled(value, values))
    if isinstance(part, tuple):
        return tuple(filled(item, values) for item in part)
    if isinstance(part, PictureRow):
        names = {name: value.name for name, value in values.items() if isinstance(value, Name)}
        sides = {"before": part.before, "after": part.after}
        renamed = {side: tuple(names.get(s, s) for s in row) for side, row in sides.items()}
        return part.model_copy(update=renamed)
    if isinstance(part, Move) and isinstance(key := values.get(part.key or ""), Name):
        built_in = {f"{name}_key": name for name in BUILT_IN_KEYS}
        part = part.model_copy(update={"key": built_in.get(key.name, key.name)})
    if isinstance(part, Part):
        return part.model_copy(update={field: filled(value, values) for field, value in part})
    return part


class _Mixer:
    def __init__(self, analysis: Analysis) -> None:
        self._traits = analysis.traits
        self._tokens = {token.name: token for token in analysis.game.tokens}
        # An entry is empty while it is worked out, so one that includes itself gets nothing more.
        self._known: dict[int, list[tuple[str, Named]]] = {}

    def received(self, holder: Behaving | Game) -> list[Gift]:
        return list({(gift.field, gift.part.name): gift for gift in self._offered(holder)}.values())

    def _offered(self, holder: Behaving | Game) -> Iterator[Gift]:
        if isinstance(holder, Token) and (parent := self._tokens.get(holder.extends or "")):
            yield from (Gift(*one, parent.name, None) for one in self._parts(parent))
        for at, use in enumerate(uses_of(holder)):
            if trait := self._traits.get(use.name):
                values = {one.name: one.value for one in trait.parameters}
                values |= dict(zip(values, use.args, strict=False))
                for field, part in self._parts(trait):
                    yield Gift(field, filled(part, values), use.name, at)

    def _parts(self, holder: Behaving) -> list[tuple[str, Named]]:
        if id(holder) not in self._known:
            self._known[id(holder)] = []
            kept = (gift for gift in self.received(holder) if not is_dropped(holder, gift))
            parts = {(gift.field, gift.part.name): gift.part for gift in kept}
            parts |= {(f, own.name): own for f in _FIELDS for own in getattr(holder, f, ())}
            self._known[id(holder)] = [(field, part) for (field, _), part in parts.items()]
        return self._known[id(holder)]

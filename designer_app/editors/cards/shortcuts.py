"""Offers made of the game's own names, which would otherwise be put together slot by slot."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from designer_app.editors.cards.arranging import is_in_token, values_in
from designer_app.editors.cards.offers import BY_ID, Groups, Offer, board_words_last, value_offers
from designer_app.editors.cards.pile_offers import (
    column_totals,
    column_values,
    die_values,
    empty_piles,
)
from designer_app.editors.cards.sentence import SORT_ICONS, Chip, Teller, preview
from model.cards import Blank, Call, Card, Name, Value
from model.edits import label
from model.game import Game, Move, Option, Variable
from model.paths import Path, get_at, is_within, set_at
from model.validation import Analysis
from model.validation.plan import VariablePlan
from model.vocabulary import WORDS
from model.vocabulary.word import SINGLE, Role, Sort, Word
from runtime_player.hosts.qt.translation import tr

_BY_FIRST_SLOT = {(word.id, word.slots[0].sort): word for word in WORDS if word.slots}
_ELSEWHERE = {"player": "of", "cell": "at", "token": "at"}
_MOST_REPEATED = 4
# The condition that usually asks about a sort of value, and the slot that the value goes in.
_ASKED_BY = {
    Sort.NUMBER: (BY_ID["at_least"], 0),
    Sort.CELL: (BY_ID["empty"], 0),
    Sort.CELLS: (next(w for w in WORDS if w.id == "in" and w.slots[1].sort is Sort.CELLS), 1),
}


def slot_offers(analysis: Analysis, path: Path) -> Groups:
    """All that may be put in a slot, with the game's own things first."""
    groups, own = value_offers(analysis, path), tr("In this game")
    slot = analysis.slot_at(path)
    if slot is None:
        return groups

    named = [_elsewhere(one) for one in _variables(analysis) if one.home != "game"]
    named = [*_columns(analysis, path), *_dice(analysis, path), *named]
    if slot.sort is Sort.FLAG:
        plain = _names(analysis, path, "local", "variable", "option", "table_column")
        named += [_asked_about(one) for one in (*plain, *named) if one.tint is not Sort.FLAG]
        named += empty_piles(analysis.game)
    else:
        named += column_totals(analysis.game)
    rewordings = _rewordings(get_at(analysis.game, path), groups)
    groups = {
        title: [one for one in rest if one not in rewordings] for title, rest in groups.items()
    }
    groups = {
        tr("With the same values"): rewordings,
        own: [
            *_whole_sets(analysis, slot.sort),
            *groups.pop(own),
            *_fitting(analysis, path, named),
        ],
        tr("Used on this sheet"): list(islice(_used(analysis, path), _MOST_REPEATED)),
        **groups,
    }
    return board_words_last(analysis.game, groups)


def _columns(analysis: Analysis, path: Path) -> list[Offer]:
    """Those of each card that has a name here, such as the one that is picked."""
    names = analysis.names_at(path).items() if analysis.game.tables else ()
    cards = [name for name, term in names if term.op == "local" and term.sort is Sort.KIND]
    return [one for card in cards or ("",) for one in column_values(analysis.game, card)]


def _dice(analysis: Analysis, path: Path) -> Iterator[Offer]:
    cards = get_at(analysis.game, path[: path.index("cards") + 1]) if "cards" in path else ()
    for card in cards:
        match card:
            case Card(word="pick", args=(Name(name=name), Name(name="all_dice"))):
                yield from die_values(name)


def pile_conditions(game: Game, *, picks_cards: bool) -> Iterator[Offer]:
    """A card's number is most often a cost, which is at most something."""
    if not picks_cards:
        yield from map(_required, empty_piles(game))
    for value in column_values(game) if picks_cards else ():
        if value.tint is Sort.NUMBER:
            yield _required(_applied(BY_ID["at_most"], value))
        elif value.tint is Sort.CHOICE:
            yield _required(_asked_about(value))
        elif value.tint is Sort.FLAG:
            yield _required(value)


def _rewordings(present: Value, groups: Groups) -> list[Offer]:
    """Such as “is at most” for “is at least”."""
    if not isinstance(present, Call) or all(isinstance(arg, Blank) for arg in present.args):
        return []
    return [
        offer
        for offers in groups.values()
        for offer in offers
        if isinstance(call := offer.content, Call) and call != present and call.args == present.args
    ]


def slot_finds(analysis: Analysis, path: Path) -> Groups:
    """What is too plentiful to browse in a slot, and so is shown only to a search."""
    slot = analysis.slot_at(path)
    if slot and slot.sort is Sort.FLAG:
        return {tr("Ask about a value"): _fitting(analysis, path, _value_conditions(analysis))}
    if slot and slot.sort is Sort.CELLS:
        names = _names(analysis, path, "local", "variable", "kind")
        kinds = [one for one in names if one.tint is Sort.KIND]
        words = [word for word in analysis.words if word.spelling in ("cells_with", "my_tokens")]
        zones = (_applied(word, kind) for kind in kinds for word in words if word.slots)
        return {tr("Where tokens stand"): _fitting(analysis, path, zones)}
    return {}


def card_finds(analysis: Analysis, sheet: Path) -> Groups:
    """The same, for the palette and the lanes."""
    is_move = isinstance(get_at(analysis.game, sheet), Move)
    others = pile_conditions(analysis.game, picks_cards=not is_move)
    return {
        tr("My variables"): _variable_cards(analysis, sheet),
        tr("Ask about a value"): [*others, *map(_required, _value_conditions(analysis))],
    }


def _value_conditions(analysis: Analysis) -> Iterator[Offer]:
    """A value that is searched for comes inside a condition."""
    for word in analysis.words:
        if word.result in _ASKED_BY and not word.is_list:
            asking, at = _ASKED_BY[word.result]
            sentence = preview(asking, {at: Chip((), word.result, preview(word))})
            condition = set_at(asking.fresh_value(), ("args", at), word.fresh_value())
            yield Offer(sentence, word.icon, "amber", condition, word)


def _required(condition: Offer) -> Offer:
    assert isinstance(condition.content, Value)
    return replace(condition, tint="amber", content=Card(word="require", args=(condition.content,)))


def _fitting(analysis: Analysis, path: Path, offers: Iterable[Offer]) -> list[Offer]:
    return [
        one
        for one in offers
        if isinstance(one.content, Value) and analysis.admits(one.content, path)
    ]


def _names(analysis: Analysis, path: Path, *ops: str) -> list[Offer]:
    names = analysis.names_at(path).items()
    return [
        _name(name, term.sort) for name, term in names if term.op in ops and term.sort in SINGLE
    ]


def _variable_cards(analysis: Analysis, sheet: Path) -> list[Offer]:
    """The cards that change or test each variable."""
    has_token = is_in_token(analysis.game, sheet)
    offers = []
    for variable in _variables(analysis):
        is_plain = variable.home in ("game", "player") or (variable.home == "token" and has_token)
        subject = _name(variable.part.name, variable.sort) if is_plain else _elsewhere(variable)
        keys = ((one, variable.sort) for one in ("set", "increase", "decrease"))
        words = [_BY_FIRST_SLOT[key] for key in keys if key in _BY_FIRST_SLOT]
        offers += [_applied(word, subject) for word in words]
        test = subject if variable.sort is Sort.FLAG else _asked_about(subject)
        offers.append(replace(_required(test), word=BY_ID["require"]))
    return offers


def _variables(analysis: Analysis) -> list[VariablePlan]:
    """One of any other sort is a mistake, which is reported."""
    return [one for one in analysis.plan.variables.values() if one.sort in SINGLE]


def _asked_about(subject: Offer) -> Offer:
    sort = Sort(str(subject.tint))
    return _applied(_BY_FIRST_SLOT["at_least" if sort is Sort.NUMBER else "equal", sort], subject)


def _name(name: str, sort: Sort) -> Offer:
    return Offer((label(name),), SORT_ICONS[sort], sort, Name(name=name))


def _elsewhere(variable: VariablePlan) -> Offer:
    word = _BY_FIRST_SLOT[_ELSEWHERE[variable.home], variable.sort]
    return _applied(word, _name(variable.part.name, variable.sort))


def _applied(word: Word, subject: Offer) -> Offer:
    """The word with the subject in its first slot."""
    is_value, sort = word.role is Role.VALUE, word.slots[0].sort
    icon = subject.icon if isinstance(subject.content, Name) else ""
    sentence = preview(word, {0: Chip((), sort, subject.sentence, icon)})
    fresh = word.fresh_value() if is_value else word.fresh_card()
    content = set_at(fresh, ("args", 0), subject.content)
    return Offer(sentence, word.icon, word.result or "indigo", content, word)


def _whole_sets(analysis: Analysis, sort: Sort) -> Iterator[Offer]:
    """Each comes as a list, from which items can then be removed."""
    game, sets = analysis.game, {}
    if sort is Sort.KINDS:
        sets[tr("every token")] = [token.name for token in game.tokens]
    elif sort is Sort.CHOICES:
        parts: list[Option | Variable] = [one.part for one in analysis.plan.variables.values()]
        for part in (*parts, *game.options):
            title = tr("the choices of {name}", name=label(part.name))
            sets[title] = [choice.name for choice in part.choices]
    for title, names in sets.items():
        if len(names) > 1:
            items = tuple(Name(name=name) for name in names)
            yield Offer((title,), SORT_ICONS[sort], sort, Call(word="[]", args=items))


def _used(analysis: Analysis, path: Path) -> Iterator[Offer]:
    """Finished values of several words that fit, from the other slots of the sheet."""
    if "cards" not in path:
        return
    sheet, teller = path[: path.index("cards")], Teller(analysis)
    seen = {get_at(analysis.game, path)}
    for where, value in values_in(get_at(analysis.game, sheet), sheet):
        word = analysis.word_at(where)
        if not (word and isinstance(value, Call)) or value in seen or is_within(path, where):
            continue
        seen.add(value)
        is_finished = not any(isinstance(one, Blank) for _, one in values_in(value, where))
        if is_finished and word.result is not Sort.FLAG and analysis.admits(value, path):
            yield Offer(teller.chip(value, where).pieces, word.icon, word.result, value)

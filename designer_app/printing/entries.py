"""Moves, rules, laws and endings, as entries of the rulebook."""

from collections.abc import Iterator, Sequence
from typing import Any

from designer_app.editors.trait.links import giver_title
from designer_app.origins import written_at
from designer_app.printing.column import Column
from designer_app.printing.diagrams import drawn_reach
from designer_app.printing.illustrations import before_and_after
from designer_app.printing.kit import Kit
from designer_app.printing.prose import Line, as_one_sentence, lines_of, matters
from designer_app.printing.typesetting import Run
from designer_app.printing.wording import Wording, runs_of, said, sentence
from model.cards import Name
from model.game import Ending, Law, Move, Picture, Rule, Trait
from model.heritage import filled
from model.validation.clock import Grip
from model.validation.plan import Origin, Routine
from model.validation.talk import Answering
from model.wording import label

_Routine = Routine[Any]

_TIMINGS = {
    "together": "All choose in secret. Then carry the choices out, in the order of the players.",
    "out_of_turn": "Before another player’s turn ends, you may make this move.",
}
_PASSES = {"any_time": "This is a pass.", "when_stuck": "Pass only if there is no other move."}
_NOT_WORTH_SAYING = ("no_cells", "all_cells", "no_directions", "nothing")


class Entries:
    """A library's trait is told by its own summary, and its cards wait in `fine_print`.

    `kinds` are always the tokens that have a routine. The game's own have none.
    """

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self.wording = Wording(kit.game, kit.manifest)
        self.fine_print: dict[_Routine, list[int]] = {}  # with the kinds that have each

    def told(self, routines: Sequence[_Routine]) -> list[_Routine]:
        """Those that need an entry. A picture that can lie in several ways needs only one."""
        firsts = {one.origin: one for one in reversed(routines)}
        return [
            one
            for one in routines
            if firsts[one.origin] is one
            and not (isinstance(one.part, Grip | Answering) or drawn_reach(self._kit.game, one))
            and not (isinstance(one.part, Rule) and not matters(one.steps))
        ]

    def write(
        self, column: Column, routines: Sequence[_Routine], kinds: Sequence[int] = ()
    ) -> None:
        summed_up = set()
        for routine in self.told(routines):
            origin = routine.origin
            if origin.library is None:
                self.write_cards(column, routine, kinds)
                continue
            self.fine_print.setdefault(routine, []).extend(kinds)
            trait: Trait = written_at(self._kit.game, Origin(origin.library, origin.path[:2]))
            is_for_the_goal = isinstance(routine.part, Rule) and trait.endings and not trait.moves
            if trait.name not in summed_up and not is_for_the_goal:
                summed_up.add(trait.name)
                self._write_summary(column, trait, routine)

    def _write_summary(self, column: Column, trait: Trait, routine: _Routine) -> None:
        settings = [
            run
            for name, term in routine.arguments.items()
            if term.op not in _NOT_WORTH_SAYING
            if str(self.wording.words(term)).casefold() != label(name).casefold()
            for run in (
                Run(f"{label(name).capitalize()}: ", "muted"),
                *runs_of(self.wording.words(term)),
                Run(". "),
            )
        ]
        with column.entry([Run(giver_title(self._kit.game, trait.name), "bold")]):
            column.text(" ".join(paragraph.text for paragraph in trait.about), gap=2)
            if settings:
                column.text(settings, gap=2)

    def write_cards(
        self, column: Column, routine: _Routine, kinds: Sequence[int], whose: str = ""
    ) -> None:
        part = routine.part
        picture = None if isinstance(part, Law) else part.picture
        is_simple = isinstance(part, Rule | Ending) and not picture
        with column.entry([Run(whose + label(part.name), "bold"), *self._occasion(routine)]):
            if picture:
                self._write_picture(column, picture, routine, kinds)
            if is_simple and (text := as_one_sentence(self.wording, routine.steps)):
                column.text(text, gap=2)
                return
            column.lines(lines_of(self.wording, routine.steps, routine.arguments))
            if isinstance(part, Move):
                column.lines(self._terms_of(routine))

    def _occasion(self, routine: _Routine) -> list[Run]:
        part, event = routine.part, routine.trigger
        if isinstance(part, Rule) and event:
            when = " – " if event.op == "every" else " – when "
            return [Run(when), *runs_of(self.wording.words(event))]
        if isinstance(part, Ending) and part.at_once:
            return [Run(" – even in the middle of a turn")]
        if isinstance(part, Move) and part.timing == "out_of_turn" and part.follow_up:
            return [Run(" – only out of turn")]
        if isinstance(part, Move):
            return [Run(" – only when a rule calls for it" if part.follow_up else " – a move")]
        return [Run(" – holds for every move")] if isinstance(part, Law) else []

    def _terms_of(self, move: Routine[Move]) -> Iterator[Line]:
        if move.part.timing:
            yield Line(0, [Run(_TIMINGS[move.part.timing])])
        if move.part.passes:
            yield Line(0, [Run(_PASSES[move.part.passes])])
        if move.trigger and move.trigger.op == "yes":
            yield Line(0, [Run("If I can make this move, I must.")])
        elif move.trigger and move.trigger.op != "no":
            text = "if {condition} and I can make this move, I must"
            yield Line(0, sentence(said(text, condition=self.wording.condition(move.trigger))))

    def _write_picture(
        self, column: Column, picture: Picture, routine: _Routine, kinds: Sequence[int]
    ) -> None:
        tokens = self._kit.game.tokens
        given = {name: one.key for name, one in routine.arguments.items() if one.op == "kind"}
        picture = filled(picture, {name: Name(name=tokens[at].name) for name, at in given.items()})
        sheet = ("tokens", kinds[0], "moves", 0) if kinds else ("moves", 0)
        column.add(before_and_after(self._kit, picture, sheet, column.width))

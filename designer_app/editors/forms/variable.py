"""The form for a variable of the game, of a token or of a trait."""

from collections.abc import Iterator

from designer_app.document import Document
from designer_app.editors.cards.faces import explanation
from designer_app.editors.cards.slot import SlotEditor
from designer_app.editors.forms.bounds import Bounds
from designer_app.editors.forms.choices import ChoiceList
from designer_app.editors.forms.form import FormEditor
from designer_app.new_parts import FIRST_VALUES, with_choices
from designer_app.widgets.fields import ChoiceBox
from designer_app.widgets.labels import text_label
from designer_app.widgets.switch import Switch
from model.edits import label
from model.game import Variable
from model.paths import Path, append_at, get_at, is_within, remove_at, set_at
from model.vocabulary.word import Sort
from model.wording import phrase
from runtime_player.hosts.qt.translation import say, tr

_SORTS = {
    Sort.NUMBER: phrase("A number"),
    Sort.FLAG: phrase("Yes or no"),
    Sort.CHOICE: phrase("One of a few choices, such as a phase"),
    Sort.TEXT: phrase("A text"),
    Sort.FREE: phrase("A free token"),
    Sort.CELL: phrase("A cell"),
    Sort.DIRECTION: phrase("A direction"),
    Sort.PLAYER: phrase("A player"),
    Sort.KIND: phrase("A kind of token"),
}
_Keeper = tuple[Path, bool, bool]
"""What declares a variable, and whether each player and each cell has one."""


class VariableEditor(FormEditor):
    def __init__(self, document: Document, path: Path) -> None:
        super().__init__(document, path)
        form = self._form = self.add_form(tr("Variable"), named=True)
        self._keeper = ChoiceBox(tr("Kept on"))
        self._keeper.edited.connect(self._keep_on)
        form.add(tr("Kept on"), self._keeper)
        self._sort = ChoiceBox(tr("It holds"), ((sort, say(name)) for sort, name in _SORTS.items()))
        self._sort.edited.connect(self._set_sort)
        form.add(tr("It holds"), self._sort)
        self._choices = ChoiceList(document, path, form)
        form.add(tr("Starts as"), SlotEditor(document, (*path, "value")))
        self._bounds = Bounds(document, path, form)
        self._problem = text_label("", "error", wrap=True)
        form.add("", self._problem)
        play = self.add_form(tr("In play"))
        play.add("", play.bind(Switch(tr("Shown during play")), (*path, "shown")))
        self._timer = play.bind(Switch(tr("Counts down, as a timer")), (*path, "counts_down"))
        note = tr("It loses 1 at each tick or turn until it is 0, and a rule can wait for that.")
        play.add("", self._timer, note)
        self._play = play
        remembered = play.bind(Switch(tr("Part of the position")), (*path, "remembered"))
        note = tr("When repetitions are counted, positions differ if this differs.")
        play.add("", remembered, note)
        self.refresh()

    @property
    def _variable(self) -> Variable:
        variable: Variable = get_at(self.document.game, self.path)
        return variable

    def refresh(self) -> None:
        super().refresh()
        variable, analysis = self._variable, self.document.analysis
        self._keeper.set_choices(self._keepers())
        self._keeper.set_value((self.path[:-2], variable.each_player, variable.each_cell))
        sort = Sort.CHOICE if variable.choices else analysis.sort_at((*self.path, "value"))
        self._sort.set_value(sort)
        self._bounds.refresh(is_number=sort is Sort.NUMBER)
        self._play.show_row(self._timer, sort is Sort.NUMBER or variable.counts_down)
        self._choices.refresh()
        own = (one for one in analysis.errors if is_within(one.path, self.path))
        self._problem.setText(" ".join(map(explanation, own)))
        self._form.show_row(self._problem, bool(self._problem.text()))

    def _keepers(self) -> Iterator[tuple[_Keeper, str]]:
        game, holder, variable = self.document.game, self.path[:-2], self._variable
        if holder[:1] != ("traits",):
            yield ((), False, False), tr("The game")
        elif get_at(game, holder).for_game:
            yield (holder, False, False), tr("The game")
        else:
            yield (holder, False, False), tr("Each token with this trait")
        # One that is no longer a token's leaves the token.
        is_leaving = holder[:1] == ("tokens",) and not (variable.each_player or variable.each_cell)
        yield (() if is_leaving else holder, True, False), tr("Each player")
        yield (() if is_leaving else holder, False, True), tr("Each cell")
        for index, token in enumerate(() if holder[:1] == ("traits",) else game.tokens):
            yield (("tokens", index), False, False), tr("Each {token}", token=label(token.name))

    def _keep_on(self, keeper: _Keeper) -> None:
        holder, each_player, each_cell = keeper
        changes = {"each_player": each_player, "each_cell": each_cell}
        variable, game = self._variable.model_copy(update=changes), self.document.game
        text = tr("Change where {name} is kept", name=label(variable.name))
        if holder == self.path[:-2]:
            self.document.set(text, self.path, variable)
            return
        path = (*holder, "variables", len(get_at(game, holder).variables))
        self.document.edit(text, append_at(remove_at(game, self.path), path[:-1], variable))
        self.go_to.emit(path)

    def _set_sort(self, sort: Sort) -> None:
        game, value = self.document.game, (*self.path, "value")
        for end in () if sort is Sort.NUMBER else ("lowest", "highest"):
            game = set_at(game, (*self.path, end), None)
        if sort is not Sort.NUMBER:
            game = set_at(game, (*self.path, "counts_down"), False)
        if sort is Sort.CHOICE and not self._variable.choices:
            game = with_choices(game, self.path)
        elif sort not in (Sort.CHOICE, self.document.analysis.sort_at(value)):
            game = set_at(set_at(game, (*self.path, "choices"), ()), value, FIRST_VALUES[sort])
        self.document.edit(tr("Change what a variable holds"), game)

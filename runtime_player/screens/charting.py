"""Numbers a game's screens for the flow."""

from runtime_player.console.screen_chart import Deed, ScreenChart
from runtime_player.kernel.rules import NOTHING
from runtime_player.screens.design import Fixture, ScreenDesign, ScreenSet, fixtures_in

_SORT_DEEDS = {"board": Deed.BOARD, "pages": Deed.PAGES, "levels": Deed.LEVELS}
_BUTTON_DEEDS = {deed.name.lower(): deed for deed in Deed}  # those that rebind have none


def chart_screens(designs: ScreenSet) -> ScreenChart:
    numbers = {screen.name: at for at, screen in reversed(list(enumerate(designs.screens)))}
    sizes = [sum(1 for _ in fixtures_in(screen)) for screen in designs.screens]
    chart = ScreenChart(len(sizes), sum(sizes))

    def fill_in(holder: ScreenDesign | Fixture, holder_key: int) -> None:
        for place, one in enumerate(holder.items):
            is_button = one.sort == "button"
            deed = _BUTTON_DEEDS.get(one.style) if is_button else _SORT_DEEDS.get(one.sort)
            deed = deed or Deed.NONE
            chart.deed[one.key], chart.asks[one.key] = deed, int(one.asks is not None)
            chart.target[one.key] = numbers.get(one.name, NOTHING) if is_button else len(one.items)
            chart.holder[one.key], chart.place[one.key] = holder_key, place
            fill_in(one, one.key)

    for at, screen in enumerate(designs.screens):
        chart.first_item[at + 1] = chart.first_item[at] + sizes[at]
        fill_in(screen, NOTHING)
    chart.title, chart.menu, chart.game, chart.pause, chart.confirm, chart.results = (
        numbers.get(name, NOTHING)
        for name in ("Title", "Menu", "Game", "Pause", "Confirm", "Results")
    )
    chart.ends_by_quitting = designs.score is not None and not designs.has_end
    return chart

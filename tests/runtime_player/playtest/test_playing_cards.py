"""Playtests find a card that is too strong, and accuse none that is not."""

import pytest

from runtime_player.playtest.report import Tone
from tests.card_games import market
from tests.runtime_player.playtest.surveying import built, sections, surveyed

FAIR, RIGGED = market(dragons_worth=3), market(dragons_worth=12)


def cards_of(text, **plan):
    return sections(surveyed(built(text), workers=1, **plan))["cards"]


def test_an_overpowered_card_is_found_among_forty_in_three_hidden_hands():
    section = cards_of(RIGGED, games=1000)
    assert section.tone is Tone.WARNING
    assert str(section.verdict).startswith("“Dragon” looks too strong.")
    assert "Also" not in str(section.verdict)
    drawn, played, draws, plays = section.charts
    dragon, second = drawn.bars[:2]
    assert (dragon.label, dragon.path) == ("Dragon", ("tables", 0, "entries", 39))
    assert dragon.interval[0] > second.interval[1]
    assert played.bars[0].label == "Dragon" and played.bars[0].value > dragon.value
    # Nine are dealt, and one more as each of 19 turns starts.
    assert sum(bar.value for bar in draws.bars) == pytest.approx(28)
    assert sum(bar.value for bar in plays.bars) == pytest.approx(18)


@pytest.mark.parametrize("games", [20, 100, 1000])
def test_no_card_of_the_fair_game_is_accused(games):
    tones = {cards_of(FAIR, games=games, seed=seed).tone for seed in range(4)}
    assert tones == {Tone.GOOD if games == 1000 else Tone.UNSURE}

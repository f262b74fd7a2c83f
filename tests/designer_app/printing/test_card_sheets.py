import pytest

from model.text import read_game
from model.wording import Explained
from tests.card_tables import MONSTERS
from tests.designer_app.printing.reading import PIXELS, bundled, printed


def run_of(picture, colour, y):
    """The first and the last millimetre of that colour across the page."""
    xs = [x for x in range(picture.width()) if picture.pixelColor(x, y * PIXELS).name() == colour]
    return round(xs[0] / PIXELS), round(xs[-1] / PIXELS)


def test_every_copy_is_printed_at_its_size_over_its_back_and_the_rules_give_its_effect(qtbot):
    text = MONSTERS.replace("copies 3", "copies 8").replace("face:", 'face, colour "#00ff00":')
    pdf = printed(read_game(text).game)
    fronts, (back,) = pdf.numbers("Monsters")[:-1], pdf.numbers("BacksofMonsters")
    assert len(fronts) == 2 and not pdf.numbers("Board")
    assert "".join(pdf.pages[at] for at in fronts).replace(" ", "").count("Costs1") == 8
    left, right = run_of(pdf.picture(fronts[0]), "#00ff00", 12)
    assert abs(right - left - 3 * 63) <= 1 and abs(left + right - 210) <= 1
    assert abs(sum(run_of(pdf.picture(back), "#33478f", 13)) - 210) <= 1
    assert "10 cards of 63 × 88 mm, on 2 sheets" in pdf.text
    assert "Imp (×8) Increase score by cost." in pdf.text


def test_too_many_cards_are_refused(qtbot):
    with pytest.raises(Explained, match="fewer copies"):
        printed(read_game(MONSTERS.replace("copies 3", "copies 2000")).game)


def test_a_board_game_gets_its_decks_and_dice_but_no_cards_of_its_spaces(qtbot):
    pdf = printed(bundled("ladder_quiz"))
    assert pdf.numbers("Board") and pdf.numbers("Questions") and not pdf.numbers("Spaces")
    assert "2 dice of 1 to 6" in pdf.text

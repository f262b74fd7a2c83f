import re
from pathlib import Path

import pytest

from model.reference import reference_page
from model.text import read_game, write_game
from model.validation import analyse

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8") for path in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
}
GAMES = [
    game for text in PAGES.values() for game in re.findall(r"```\n(format 1\n.*?)```", text, re.S)
]


def test_the_word_reference_is_current():
    assert PAGES[ROOT / "docs/words.md"] == reference_page()


@pytest.mark.parametrize("text", GAMES, ids=range(len(GAMES)))
def test_a_game_in_the_manual_is_tidy_and_has_no_problem(text):
    game = read_game(text).game
    assert analyse(game).problems == ()
    assert write_game(game) == text


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", PAGES[page], flags=re.S)
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [link for link in links if not (page.parent / link).exists()] == []

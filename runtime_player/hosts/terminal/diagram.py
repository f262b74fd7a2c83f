"""The board, its legend and the piles as lines of text."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, product
from math import floor

from model.cells import column_name
from model.joints import JOINT_RIGHTS, JOINT_UPS, LIMB
from model.wording import Phrase, phrase
from runtime_player.art import Art
from runtime_player.console.scene import JOINED
from runtime_player.display import Display, ShownPile, free_tokens_in
from runtime_player.hosts.terminal.printing import wrapped_lines
from runtime_player.kernel.rules import COVERING, NOBODY, UNSEEN, Rules
from runtime_player.manifest import Manifest
from runtime_player.messages import word_name
from runtime_player.screens.shown import ShownPicture

_TOPICS = {
    "track": phrase("The track runs"),
    "lines": phrase("Lines join"),
    "links": phrase("Links lead"),
    "labels": phrase("Labels"),
}
_MOST_RUNS = 6  # of a pile that all share, from its top
_ARROWS = {0: "<", 2: "v", 4: ">", 6: "^", 3: "v>", 7: "<^"}  # back along each joint


def kind_letters(kinds: Sequence[str]) -> list[str]:
    """Distinct letters for each kind: its initial if that is free, or else one from its name."""
    initials = {name[:1].lower() for name in kinds}
    taken: list[str] = []
    for name in kinds:
        own = [letter for letter in name.lower() if "a" <= letter <= "z"]
        spare = (each for each in chain(own, map(column_name, count())) if each not in initials)
        taken.append(next(each for each in chain(own[:1], spare) if each not in taken))
    return taken


def token_symbol(letters: str, owner: int, seats: int) -> str:
    """Two players differ by case, and more by number. With rivals, a star marks nobody's."""
    if owner == COVERING:
        return "#"
    if owner == NOBODY:
        return f"{letters}*" if seats > 1 else letters
    if seats > 2:
        return f"{letters.upper()}{owner + 1}"
    return letters if owner else letters.upper()


def board_lines(display: Display, art: Art, rules: Rules) -> list[str]:
    """A cell shows its tokens from the top down, and then any number. Hex rows slide right."""
    manifest = display.manifest
    if not manifest.has_board:
        return []
    standing = {cell: display.tokens_on(cell, art) for cell in display.occupied()}
    for sprite in display.sprites_in_order(art):
        is_on_board = 0 <= sprite.x < rules.width() and 0 <= sprite.y < rules.height()
        if is_on_board and sprite.kind >= 0:
            cell = int(sprite.y) * manifest.columns + int(sprite.x)
            if (sprite.kind, sprite.owner) not in standing.setdefault(cell, []):
                standing[cell].append((sprite.kind, sprite.owner))
    for cell, token in _free_cells(display, art, rules):
        standing.setdefault(cell, []).append(token)
    is_brief = manifest.tick_rate > 0  # so that the board keeps its shape, and fits the terminal
    symbols = _symbols(manifest, map(_unjoined, chain(*standing.values())))
    arrows = _arrows(display)
    texts = [
        "." if rules.has_cell(cell) else "" for cell in range(manifest.columns * manifest.rows)
    ]
    for cell, stack in standing.items():
        seen = stack[::-1][: 1 if is_brief else None]
        tokens = "/".join(arrows.get((cell, one)) or symbols[_unjoined(one)] for one in seen)
        number = str(display.numbers.get(cell, ""))
        texts[cell] = ":".join(filter(None, (tokens, number)))
    left, bottom, across, up = map(round, display.camera or (0, 0, rules.width(), rules.height()))
    columns = [column_name(column) for column in range(left, left + across)]
    width = max(map(len, [*columns, *texts]))
    slide = 0
    if rules.is_hex():
        width = max(3, width | 1)
        slide = (width + 1) // 2

    def line(label: object, row: int, cells: list[str]) -> str:
        indent = " " * slide * (row + 1)
        return f"{indent}{label:>4}  {' '.join(cell.ljust(width) for cell in cells)}".rstrip()

    rows = [
        line(row + 1, row - bottom, texts[row * manifest.columns + left :][:across])
        for row in reversed(range(bottom, bottom + up))
    ]
    legend = [f"  {symbol} = {_token_words(manifest, *token)}" for token, symbol in symbols.items()]
    legend += [f"  < > ^ v = {phrase('part of the token that it points to')}"] * bool(arrows)
    if is_brief:
        legend = wrapped_lines(" ".join(legend))
    return [*rows, line("", -1, columns), *([""] if legend else []), *legend]


def _free_cells(display: Display, art: Art, rules: Rules) -> Iterator[tuple[int, tuple[int, int]]]:
    """A free token takes as many cells as it is wide and high, and at least one."""

    def span(middle: float, length: float, end: int) -> range:
        cells = max(1, round(length))
        first = floor(middle - cells / 2 + 0.5)
        return range(max(0, first), min(end, first + cells))

    for kind, owner, _, x, y in free_tokens_in(display.free):
        look = art.free_look(kind)
        places = product(span(x, look.width, rules.width()), span(y, look.height, rules.height()))
        yield from ((row * rules.columns() + column, (kind, owner)) for column, row in places)


def picture_lines(picture: ShownPicture, manifest: Manifest) -> list[str]:
    symbols = _symbols(manifest, (one for row in picture.rows for at in row for one in at.tokens))
    texts = [
        ["/".join(map(symbols.__getitem__, at.tokens[::-1])) or at.caption or "." for at in row]
        for row in picture.rows
    ]
    width = max(map(len, chain(*texts)), default=0)
    return ["    " + " ".join(text.ljust(width) for text in row).rstrip() for row in texts]


def _symbols(manifest: Manifest, tokens: Iterable[tuple[int, int]]) -> dict[tuple[int, int], str]:
    letters, seats = kind_letters(manifest.kinds[: manifest.token_count]), len(manifest.players)
    return {
        (kind, owner): token_symbol("?" if kind == UNSEEN else letters[kind], owner, seats)
        for kind, owner in sorted(set(tokens), key=lambda token: token[::-1])
    }


def _unjoined(token: tuple[int, int]) -> tuple[int, int]:
    return token if token[0] < 0 else (token[0] % JOINED, token[1])


def _arrows(display: Display) -> dict[tuple[int, tuple[int, int]], str]:
    """Moves name a token of several cells by its pivot, so its other cells point the way there."""
    columns, rows, tokens = display.manifest.columns, display.manifest.rows, display.tokens
    reached = [spot for spot, (kind, _) in tokens.items() if 0 < kind // JOINED < LIMB]
    arrows = {}
    for spot in reached:
        layer, cell = divmod(spot, columns * rows)
        for bit, arrow in _ARROWS.items():
            column, row = cell % columns + JOINT_RIGHTS[bit], cell // columns + JOINT_UPS[bit]
            near = row % rows * columns + column % columns
            limb = tokens.get(other := layer * columns * rows + near)
            is_limb = limb and tokens[spot][0] // JOINED >> bit & 1 and limb[0] // JOINED >= LIMB
            if limb and is_limb and (near, limb) not in arrows:
                arrows[near, limb] = arrow
                reached.append(other)
    return arrows


def legend_lines(art: Art) -> list[str]:
    return [f"{_TOPICS[topic]}: {text}" for topic, text in art.board.legend]


def dice_lines(rules: Rules) -> list[Phrase]:
    dice = map(rules.die, range(rules.dice_count()))
    faces = ", ".join(str(die) if die > 0 else f"[{-die}]" for die in dice)
    return [phrase("Dice: {faces}", faces=faces)] if faces else []


def pile_line(manifest: Manifest, pile: ShownPile) -> Phrase:
    runs = [
        f"{_token_words(manifest, kind, NOBODY)}{f' × {many}' if many > 1 else ''}"
        for kind, many in pile.runs
    ]
    if pile.seat is None and len(runs) > 1:
        runs[-1] = str(phrase("{tokens} on top", tokens=runs[-1]))
    if pile.seat is None and len(runs) > _MOST_RUNS:
        under = sum(many for _, many in pile.runs[:-_MOST_RUNS])
        runs = [str(phrase("{count} more", count=under)), *runs[-_MOST_RUNS:]]
    return phrase("{pile}: {tokens}", pile=pile.name, tokens=", ".join(runs) or phrase("empty"))


def _token_words(manifest: Manifest, kind: int, owner: int) -> Phrase | str:
    if owner == COVERING:
        return phrase("covered")
    name = phrase("hidden") if kind == UNSEEN else word_name(manifest.kinds[kind])
    if owner == NOBODY:
        return name
    return phrase("{token} ({player})", token=name, player=word_name(manifest.players[owner]))

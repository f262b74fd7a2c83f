"""The pictures of free tokens, as `handheld.free_sight` finds them."""

from generators.art.bitmaps import painted
from generators.handheld.kit_maker import KitMaker, Numbers
from generators.handheld.levels import Stock
from generators.handheld.looks.images import reduce_to_box
from model.game import Game
from model.wording import Explained, phrase
from runtime_player.art import Figure
from runtime_player.console.guises import sprite_guise
from runtime_player.devices.kit import Glass, Picture
from runtime_player.guised import free_figure
from runtime_player.kernel.rules import NOBODY, NOTHING, Rules

_PAINTED_SIDE = 256  # pixels, before it is scaled down
_MOST_TICKS = 30  # a second
_LARGEST = 1024  # pixels of the screen


def check_free_tokens(game: Game, glass: Glass) -> None:
    if any(token.free for token in game.tokens) and glass.draws != "pixels":
        said = phrase(
            "A serial panel is too slow to show tokens that move freely. "
            "Choose a board with a screen of its own, such as a Pico."
        )
        raise Explained(said)


def free_givens(
    maker: KitMaker, stock: Stock, rules: Rules, cell: int, *, scrolls: bool
) -> Numbers:
    """A kind has a run of pictures for each owner: each frame, and then its mirror image."""
    if stock.art.free and scrolls and not (stock.game.camera and stock.game.camera.follows):
        said = phrase(
            "The board is too large for this screen. "
            "Give the game a camera that follows a token, or make the board smaller."
        )
        raise Explained(said)
    if stock.art.free and rules.tick_rate() > _MOST_TICKS:
        said = phrase(
            "A small board cannot move free tokens more than about {rate} times a second, so this "
            "game will play slowly there. Give it fewer ticks a second.",
            rate=_MOST_TICKS,
        )
        maker.warnings.append(said)
    art, pictures, starts, sizes = stock.art, list[int](), list[int](), list[tuple[int, int]]()
    drawn: dict[tuple[Figure, int, int], int] = {}
    runs: dict[tuple[int, ...], int] = {}
    for kind, look in enumerate(art.free):
        width, height = (
            (max(1, round(cells * cell)) for cells in (look.width, look.height)) if look else (0, 0)
        )
        if max(width, height) > _LARGEST:
            name = stock.game.tokens[kind].name
            said = phrase("“{name}” is too large for this screen. Make it smaller.", name=name)
            raise Explained(said)
        sizes.append((width, height))
        sprite = art.sprites[kind] if art.sprites else None
        frames = range(len(sprite.frames)) if sprite else [NOTHING]
        guises = [sprite_guise(frame, way) for frame in frames for way in (False, True)]
        for owner in range(NOBODY, rules.seats()):
            ways = [(free_figure(art, kind, owner, one), width, height) for one in guises if look]
            drawn |= {way: maker.picture(_picture(maker, *way)) for way in ways if way not in drawn}
            run = tuple(drawn[way] for way in ways)
            if run not in runs:
                runs[run] = len(pictures)
                pictures += run
            starts.append(runs[run])
    return {
        "FREE_SLOTS": rules.free_room(),
        "FREE_STARTS": starts or [0],
        "FREE_PICTURES": pictures or [0],
        "FREE_WIDTHS": [width for width, _ in sizes] or [0],
        "FREE_HEIGHTS": [height for _, height in sizes] or [0],
    }


def _picture(maker: KitMaker, figure: Figure, width: int, height: int) -> Picture:
    times = max(1, _PAINTED_SIDE // max(width, height))
    side, across, down = max(width, height) * times, width * times, height * times
    left, top = (side - across) // 2, (side - down) // 2
    bitmap = painted(figure, side).crop((left, top, left + across, top + down))
    return reduce_to_box(maker, bitmap, width, height)

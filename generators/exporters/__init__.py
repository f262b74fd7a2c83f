"""The forms in which a game can be handed to someone who does not have Meeplesmith."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from generators.exporters.script import export_script
from generators.exporters.web import export_page
from model.game import Game
from model.wording import Phrase, phrase


@dataclass(frozen=True)
class Exporter:
    """`export` takes a game, its options and the folder of its images. It may raise BrokenGame."""

    title: Phrase
    suffix: str
    export: Callable[[Game, Mapping[str, int | bool], Path | None], bytes]
    executable: bool = False


EXPORTERS = {
    "script": Exporter(phrase("Python script"), ".py", export_script, executable=True),
    "web": Exporter(phrase("Web page"), ".html", export_page),
}

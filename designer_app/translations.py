"""Loads translations, and collects the texts to translate.

`python -m designer_app.translations resources/translations/meeplesmith_fr.ts` writes or updates a
file for Qt Linguist. `pyside6-lrelease` turns it into the .qm file that is loaded.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

import resources
from model.saving import write_atomically
from runtime_player.hosts.qt.translation import CONTEXT

FOLDER = resources.FOLDER / "translations"
_PACKAGES = ("model", "runtime_player", "generators", "designer_app")


def install_translations(
    application: QCoreApplication, locale: QLocale, folder: Path = FOLDER
) -> list[QTranslator]:
    """Qt's own dialogs are translated only if the rest is, so that one language is shown."""
    installed = []
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, where in ((CONTEXT, str(folder)), ("qtbase", qt_folder)):
        translator = QTranslator(application)
        if not translator.load(locale, name, "_", where):
            break
        application.installTranslator(translator)
        installed.append(translator)
    return installed


def marked_calls() -> Iterator[tuple[Path, ast.Call]]:
    """Every call of `tr` or `phrase` in the source."""
    root = resources.FOLDER.parent
    for path in sorted(path for name in _PACKAGES for path in (root / name).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id="tr" | "phrase")):
                    yield path.relative_to(root), node


def source_texts() -> dict[str, str]:
    """Each text, and the first file that has it."""
    texts: dict[str, str] = {}
    for path, call in marked_calls():
        match call.args:
            case [ast.Constant(value=str(text))]:
                texts.setdefault(text, path.as_posix())
    return texts


def update_catalogue(path: Path) -> None:
    """What has been translated is kept, and marked if its text is no longer used."""
    root = ElementTree.Element("TS", version="2.1", language=path.stem.partition("_")[2])
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    known = {message.findtext("source", ""): message for message in messages}
    texts = source_texts()
    for text in texts | known:
        message = known[text] if text in known else _new_message(text, texts[text])
        for translation in message.iter("translation"):
            if text not in texts:
                translation.set("type", "vanished")
            elif translation.get("type") == "vanished":
                translation.set("type", "unfinished")
        context.append(message)
    ElementTree.indent(root)
    write_atomically(path, ElementTree.tostring(root, "utf-8", xml_declaration=True))


def _new_message(text: str, where: str) -> ElementTree.Element:
    message = ElementTree.Element("message")
    ElementTree.SubElement(message, "location", filename=f"../../{where}")
    ElementTree.SubElement(message, "source").text = text
    ElementTree.SubElement(message, "translation", type="unfinished")
    return message


if __name__ == "__main__":
    for argument in sys.argv[1:] or sys.exit(__doc__):
        update_catalogue(Path(argument))

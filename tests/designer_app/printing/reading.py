"""Makes real PDFs, and reads them back with PDFium."""

import re

from PySide6.QtCore import QBuffer, QByteArray, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtPdf import QPdfDocument

import resources
from designer_app.printing.paper import PAPERS, Paper
from designer_app.printing.pdf import write_pdf
from model.text import read_game
from model.wording import label

PIXELS = 4  # to a millimetre


class Pdf:
    def __init__(self, data):
        self.data, self._buffer, self.document = data, QBuffer(), QPdfDocument()
        self._buffer.setData(QByteArray(data))
        self._buffer.open(QBuffer.OpenModeFlag.ReadOnly)
        self.document.load(self._buffer)
        assert self.document.status() == QPdfDocument.Status.Ready
        texts = (self.document.getAllText(at).text() for at in range(self.document.pageCount()))
        self.pages = [" ".join(text.split()) for text in texts]
        self.text = " ".join(self.pages)

    def numbers(self, name):
        """The pages whose foot names them so. Where text is sparse, PDFium adds spaces."""
        foot = re.compile(rf"{name}(,sheet\w+)?·\d+of")
        return [at for at, text in enumerate(self.pages) if foot.search(text.replace(" ", ""))]

    def millimetres(self, page):
        size = self.document.pagePointSize(page) * 25.4 / 72
        return size.width(), size.height()

    def picture(self, page):
        size = QSize(*(round(length * PIXELS) for length in self.millimetres(page)))
        image = QImage(size, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            painter.drawImage(0, 0, self.document.render(page, size))
        return image


def bundled(name):
    path = {**resources.examples(), **resources.templates()}[name]
    return read_game(path.read_text(encoding="utf-8")).game


def written(text):
    return read_game(f"format 1\nuse board_games\n{text}\n").game


def printed(game, paper="a4", cell_size=0, folder=None, **options):
    return Pdf(write_pdf(game, options, folder, Paper(*PAPERS[paper], cell_size)))


def assert_prints(game, *wanted):
    pdf = printed(game, folder=resources.FOLDER / "examples")
    assert pdf.numbers("Rules") and bool(pdf.numbers("Board")) == bool(game.board)
    assert pdf.numbers("Cut-outs") or not game.board
    for table in (table for table in game.tables if table.pile):
        assert pdf.numbers("Backsof" + label(table.name).replace(" ", ""))
    for text in (game.cover.title, "Setting up", "Winning and losing", *wanted):
        assert text in pdf.text
    return pdf

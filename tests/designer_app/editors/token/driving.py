"""Works the token editor."""

from designer_app.editors.token.diagram_view import DiagramView
from tests.designer_app.driver import LEFT, click, find, type_into
from tests.designer_app.editors.cards.driving import pick


def mark(root, right, forward, button=LEFT):
    """Clicks the square so far to the token's right and forward of it."""
    diagram = find(root, "Move diagram", DiagramView)
    click(diagram, diagram.rect_of((right, forward)).center(), button)


def choose_icon(root, search, name):
    type_into(find(root, "Search icons"), search, enter=False)
    pick(name, find(root, "Icons"))

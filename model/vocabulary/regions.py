"""Layers, and what can be said of many cells together."""

from model.cards import Number
from model.vocabulary.word import SINGLE, Role, Sort, at_cell, preset, word
from model.wording import phrase

WORDS = (
    *(
        word(
            "at",
            sort,
            phrase("{value} at {cell}"),
            {"value": at_cell(sort), "cell": Sort.CELL},
            "map-marker-radius-outline",
            phrase("A cell’s or a token’s variable, or any value, with that cell as “here”."),
        )
        for sort in SINGLE
    ),
    *(
        word(
            "on",
            sort,
            phrase("{value} on the layer {layer}"),
            {"value": sort, "layer": Sort.LAYER},
            "layers-outline",
            phrase("A value that looks at another layer’s tokens."),
        )
        for sort in (*SINGLE, Sort.CELLS)
    ),
    word(
        "main_layer",
        Sort.LAYER,
        phrase("main"),
        {},
        "layers",
        phrase("The layer of every token that names no other."),
    ),
    word(
        "on_layer",
        Role.CONTROL,
        phrase("on the layer {layer}"),
        {"layer": Sort.LAYER},
        "layers-outline",
        phrase("The cards inside look at that layer’s tokens and act on them."),
        holds_cards=True,
    ),
    word(
        "where",
        Sort.CELLS,
        phrase("the cells of {cells} where {condition}"),
        {"cells": Sort.CELLS, "condition": at_cell(Sort.FLAG)},
        "filter-variant",
        phrase("Tests each cell, as “here”."),
    ),
    word(
        "total",
        Sort.NUMBER,
        phrase("the total over {cells} of {value}"),
        {"cells": Sort.CELLS, "value": at_cell(Sort.NUMBER)},
        "sigma",
        phrase("Adds up a value for each cell, as “here”."),
    ),
    word(
        "first",
        Sort.CELL,
        phrase("the first cell of {cells}"),
        {"cells": Sort.CELLS},
        "page-first",
        phrase("From a1, row by row. An empty zone gives nowhere."),
    ),
    word(
        "border",
        Sort.CELLS,
        phrase("the border"),
        {},
        "border-outside",
        phrase("The cells that have fewer neighbours than the most."),
    ),
    word(
        "corners",
        Sort.CELLS,
        phrase("the corners"),
        {},
        "dots-square",
        phrase("On a board with the pattern “edges”, the points where edges meet."),
    ),
    word(
        "edges",
        Sort.CELLS,
        phrase("the edges"),
        {},
        "border-all",
        phrase("On a board with the pattern “edges”, the lines between two corners."),
    ),
    word(
        "faces",
        Sort.CELLS,
        phrase("the faces"),
        {},
        "view-grid",
        phrase("On a board with the pattern “edges”, the squares that four edges enclose."),
    ),
    word(
        "connected",
        Sort.CELLS,
        phrase("the cells of {cells} joined to {start} along {ways}"),
        {
            "cells": preset(Sort.CELLS, "friends"),
            "start": Sort.CELLS,
            "ways": preset(Sort.DIRECTIONS, "orthogonals"),
        },
        "graph-outline",
        phrase("The groups of the zone that have a cell in the start."),
    ),
    word(
        "ray",
        Sort.CELLS,
        phrase("the cells of {cells} in a line from {cell} along {ways}"),
        {
            "cells": preset(Sort.CELLS, "all_cells"),
            "cell": preset(Sort.CELL, "here"),
            "ways": Sort.DIRECTIONS,
        },
        "ray-start-arrow",
        phrase("Goes on in a straight line as long as it stays in the zone."),
    ),
    word(
        "between",
        Sort.CELLS,
        phrase("the cells between {cell} and {other}"),
        {"cell": Sort.CELL, "other": Sort.CELL},
        "ray-start-end",
        phrase("Those on the straight line from one to the other, if there is one."),
    ),
    word(
        "distance",
        Sort.NUMBER,
        phrase("the steps from {cell} to {other} along {ways}"),
        {"cell": Sort.CELL, "other": Sort.CELL, "ways": preset(Sort.DIRECTIONS, "all_directions")},
        "map-marker-distance",
        phrase("The fewest steps, over any cells. With no way there it is −1."),
    ),
    word(
        "reach",
        Sort.CELLS,
        phrase("the cells of {cells} within {steps} of {cell} along {ways}"),
        {
            "cells": preset(Sort.CELLS, "empty_cells"),
            "steps": preset(Sort.NUMBER, Number(value=2)),
            "cell": preset(Sort.CELL, "here"),
            "ways": preset(Sort.DIRECTIONS, "orthogonals"),
        },
        "map-marker-path",
        phrase("Where a walk of at most so many steps can end, if it stays in the zone."),
    ),
    word(
        "reach_at_cost",
        Sort.CELLS,
        phrase(
            "the cells of {cells} reached for {budget} from {cell} along {ways}, each "
            "costing {cost}"
        ),
        {
            "cells": preset(Sort.CELLS, "empty_cells"),
            "budget": preset(Sort.NUMBER, Number(value=3)),
            "cell": preset(Sort.CELL, "here"),
            "ways": preset(Sort.DIRECTIONS, "orthogonals"),
            "cost": at_cell(Sort.NUMBER),
        },
        "cash-multiple",
        phrase("Entering a cell costs the value at that cell, and at least 1."),
    ),
    word(
        "direction_to",
        Sort.DIRECTION,
        phrase("the direction from {cell} to {other}"),
        {"cell": Sort.CELL, "other": Sort.CELL},
        "compass-outline",
        phrase("The direction of a neighbour that leads straight there, if there is one."),
    ),
    word(
        "link_from",
        Sort.CELL,
        phrase("where the link from {cell} leads"),
        {"cell": preset(Sort.CELL, "here")},
        "ladder",
        phrase("The other end of a link that starts on the cell, or nowhere."),
    ),
    word(
        "number_of",
        Sort.NUMBER,
        phrase("the number of {cell}"),
        {"cell": preset(Sort.CELL, "here")},
        "numeric",
        phrase("Cells count from 1: along a track, and otherwise row by row."),
    ),
    word(
        "numbered",
        Sort.CELL,
        phrase("the cell with number {number}"),
        {"number": preset(Sort.NUMBER, Number(value=1))},
        "numeric",
        phrase("Cells count from 1: along a track, and otherwise row by row."),
    ),
)

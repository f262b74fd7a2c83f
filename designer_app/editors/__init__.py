"""One editor for each sort of part."""

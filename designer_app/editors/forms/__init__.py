"""Small editors, each a form over the fields of one part."""

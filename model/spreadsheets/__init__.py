"""Rows of text from a spreadsheet, whatever they are about."""

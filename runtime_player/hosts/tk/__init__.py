"""The window of an exported script, which needs only tkinter."""

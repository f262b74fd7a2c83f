"""The main window: its bar, commands, files, gallery and workspace."""

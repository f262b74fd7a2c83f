"""The panes round the editor: the outline, the problems and the game in play."""

"""The measures of a recording, on every host."""

GIF_FRAME = 50  # milliseconds between pictures
GIF_SIDE = 640  # pixels, at most
GIF_BYTES = 100_000_000  # at which it stops by itself
LONGEST_STILL = 1500  # milliseconds, since nobody wants to watch a player think

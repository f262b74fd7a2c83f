"""Running a compiled game. Nothing here imports the compiler."""

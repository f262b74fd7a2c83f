"""What a game is: its parts, its words, its text and its checks."""

"""The compiled search to the end of the game."""

"""What a game needs between two moves: a new tile, and its legal moves."""

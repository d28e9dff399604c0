"""The real game of 2048, in which a new tile appears after each move."""

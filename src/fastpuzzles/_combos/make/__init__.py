"""Making combos puzzles, and grading them."""

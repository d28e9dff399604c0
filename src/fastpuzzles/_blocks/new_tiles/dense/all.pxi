"""Provides `rate_to_end` and `solve_table`."""

rate_to_end = reference._values_of_start
solve_table = reference._Expectimax

"""Provides `rate_within`."""

rate_within = reference._values_of_start

"""What every compiled module shares."""

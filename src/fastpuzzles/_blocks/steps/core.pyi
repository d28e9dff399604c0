# The solvers have the signatures in reference.py, where solvers.py sends a type checker.

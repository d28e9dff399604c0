"""Compiles a user's program and runs it as a process. It knows nothing of tasks."""

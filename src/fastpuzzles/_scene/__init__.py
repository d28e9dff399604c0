"""The one kind of picture that every puzzle makes, and its renderers. `scene.py` has the types."""

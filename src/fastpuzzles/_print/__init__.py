"""Sets the scenes of any puzzle on paper: as sheets in SVG, or as a book in HTML."""

"""The two games of the page that are played with tiles."""

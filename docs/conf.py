"""Sphinx's settings for the manual, which .ci/manual builds."""

import fastpuzzles

project = "fastpuzzles"
release = fastpuzzles.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx.ext.doctest", "sphinx.ext.napoleon"]
html_theme = "furo"
html_show_copyright = False
myst_heading_anchors = 4
default_role = "code"

# The annotations name private aliases, which would tell a reader less than the prose does.
autodoc_typehints = "none"
napoleon_use_ivar = True
doctest_global_setup = "from fastpuzzles import *"

"""Everything that the site computes when it is built. Only hooks.py ties it to MkDocs."""

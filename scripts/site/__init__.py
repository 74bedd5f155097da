"""Everything that the site computes when it is built. Only the hook modules know about MkDocs."""

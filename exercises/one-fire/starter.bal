// Look first, then conjure.

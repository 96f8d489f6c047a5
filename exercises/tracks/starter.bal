// The scenes "first" and "second" are ready. You may also make your own tracks.
scene "first"

// The scene "track" is ready, but for the start line. You may also make your own.
scene "track"
hide

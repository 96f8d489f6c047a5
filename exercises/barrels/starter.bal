// The scene "field" is ready, but for the formula car. You may also make your own.
scene "field"

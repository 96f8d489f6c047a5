// The scenes "title", "home", "field", "lot" and "race" are ready. You may also make your own.
speed 7
scene "title"

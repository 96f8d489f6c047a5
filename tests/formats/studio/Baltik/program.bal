scene "cave"
conjure dragon

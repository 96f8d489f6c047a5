// This is one piece. How do you get nine?
conjure bridge_horizontal
step

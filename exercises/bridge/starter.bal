// This is one piece. How do you get nine?
conjure bridge_ew
step

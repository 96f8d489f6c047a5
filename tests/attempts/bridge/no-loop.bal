// loses: short
conjure bridge_ew
step
conjure bridge_ew
step
conjure bridge_ew
step
conjure bridge_ew
step
conjure bridge_ew
step
conjure bridge_ew
step
conjure bridge_ew
step
conjure bridge_ew
step
conjure bridge_ew
step
step

sprite 1, burning_fire_1, 292, 217
// The fire does not move yet.
wait_key

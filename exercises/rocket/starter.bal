sprite 1, rocket, 97, 217
wait 1 s
// Three, two, one, go!

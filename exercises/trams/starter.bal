const D1 = 1000  // the track's length at which the first tram is born
const D2 = 300  // how far a tram goes before the next one is born

hide
screen 640, 480
trams = new_group

// flags: --set size=2,5 --set NAME=Jiří --set loud=pravda --set brick=door
const SIZE = 1
const NAME = "nobody"
const LOUD = false
const BRICK = wall
const TWICE = 2 * SIZE
print SIZE, NAME, LOUD, BRICK, TWICE  // prints: 2.5 Jiří true 4 5

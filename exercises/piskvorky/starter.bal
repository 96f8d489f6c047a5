const AUTHOR = "Baltík"  // the name that the computer plays under
const MOVE_LIMIT = 60  // with this many stones the game is a draw

hide
screen 700, 452

const M = 6  // columns, and the stones of each player
const N = 7  // rows
const VYS = 4  // a square's height in characters
const SIR = 6  // a square's width in characters

hide
// The 200 pixels beside the board are for showing whose turn it is.
screen M * SIR * 8 + 200, N * VYS * 16

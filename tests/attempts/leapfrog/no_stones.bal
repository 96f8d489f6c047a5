// loses: board, sizes, moves, wrong, win, escape
// An empty board that ends at once.
const M = 6
const N = 7
const VYS = 4
const SIR = 6
hide
screen 8 * M * SIR + 50, 16 * N * VYS
for i from 0 to M * N - 1
    filled_rectangle i mod M * SIR * 8, i div M * VYS * 16, SIR * 8, VYS * 16, [grey, yellow][(N - i div M + i mod M) mod 2]
end

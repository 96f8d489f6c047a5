# The window, the launcher, the player and the debugger.

ui-ok = U redu
ui-close = Zatvori
ui-back = Natrag
ui-larger = Povećaj sve
ui-smaller = Smanji sve
window-no-display = Baltík ne može otvoriti prozor jer nema zaslona. Program bez prozora pokreni naredbom „baltik run … --headless“.


player-task = Zadatak
player-program = Program
player-panel = Prikaži ili sakrij bočnu ploču

debug-play = Pokreni
debug-pause = Pauziraj
debug-restart = Ispočetka
debug-frame-on = Jedna sličica naprijed
debug-frame-back = Jedna sličica natrag
debug-statement-on = Jedna naredba naprijed
debug-statement-back = Jedna naredba natrag
debug-over = Naprijed preko cijelog pomoćnika
debug-over-back = Natrag preko cijelog pomoćnika
debug-out = Naprijed, van iz pomoćnika
debug-out-back = Natrag do poziva pomoćnika
debug-slower = Sporije
debug-faster = Brže
debug-grid = Mreža
debug-take-over = Nastavi drukčije
debug-frame = sličica { $frame } od { $length }
debug-line = redak { $line }
debug-running = Radi
debug-waiting = Čeka tebe
debug-replaying = Ponavlja se
debug-paused = Pauzirano
debug-paused-input = Pauzirano; pritisak dobiva sljedeća sličica
debug-finished = Gotovo
debug-failed = Greška
debug-unchanged = To polje ništa nije promijenilo
debug-error-on-line = Greška u retku { $line }
debug-cell = Polje { $x }, { $y }: predmet { $item } (točka { $px }, { $py })
debug-cell-hint = Klikni da vidiš koja ga je naredba stavila.
debug-breakpoint = Klikni da se program ovdje zaustavi ili ne
debug-variables = Varijable
debug-no-variables = Nijedna varijabla još nema vrijednost.
debug-globals = Cijeli program
debug-call = { $helper }, iz retka { $line }
ui-mute = Isključi zvuk
ui-unmute = Uključi zvuk
ui-more = Više
ui-finger = Upravljanje prstom
ui-mouse = Upravljanje mišem
ui-keyboard = Tipkovnica
pad-right-click = Desna tipka miša
painter-panel = Banka i ime predmeta

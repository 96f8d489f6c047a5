# The window, the launcher, the player and the debugger.

ui-ok = OK
ui-close = Zavrieť
ui-back = Späť
ui-larger = Všetko zväčšiť
ui-smaller = Všetko zmenšiť
window-no-display = Baltík nemôže otvoriť okno, pretože tu nie je žiadny displej. Bez okna spustíš program príkazom „baltik run … --headless“.


player-task = Zadanie
player-program = Program
player-panel = Ukázať alebo skryť bočný panel

debug-play = Spustiť
debug-pause = Pozastaviť
debug-restart = Znova od začiatku
debug-frame-on = O snímku ďalej
debug-frame-back = O snímku späť
debug-statement-on = O príkaz ďalej
debug-statement-back = O príkaz späť
debug-over = Ďalej cez celého pomocníka
debug-over-back = Späť cez celého pomocníka
debug-out = Ďalej, von z pomocníka
debug-out-back = Späť k volaniu pomocníka
debug-slower = Pomalšie
debug-faster = Rýchlejšie
debug-grid = Mriežka
debug-take-over = Hrať ďalej inak
debug-frame = snímka { $frame } z { $length }
debug-line = riadok { $line }
debug-running = Beží
debug-waiting = Čaká na teba
debug-replaying = Prehráva sa
debug-paused = Pozastavené
debug-paused-input = Pozastavené; stlačenie dostane ďalšia snímka
debug-finished = Hotovo
debug-failed = Chyba
debug-unchanged = To políčko nič nezmenilo
debug-error-on-line = Chyba v riadku { $line }
debug-cell = Políčko { $x }, { $y }: predmet { $item } (bod { $px }, { $py })
debug-cell-hint = Klikni a uvidíš, ktorý príkaz ho sem dal.
debug-breakpoint = Klikni, nech sa tu program zastaví, alebo už nie
debug-variables = Premenné
debug-no-variables = Žiadna premenná zatiaľ nemá hodnotu.
debug-globals = Celý program
debug-call = { $helper }, z riadka { $line }
ui-mute = Vypnúť zvuk
ui-unmute = Zapnúť zvuk
ui-more = Ďalšie
ui-finger = Ovládanie prstom
ui-mouse = Ovládanie myšou
ui-keyboard = Klávesnica
pad-right-click = Pravé tlačidlo myši
painter-panel = Banka a meno predmetu

# The window, the launcher, the player and the debugger.

ui-ok = OK
ui-close = Zavřít
ui-back = Zpět
ui-larger = Všechno zvětšit
ui-smaller = Všechno zmenšit
window-no-display = Baltík nemůže otevřít okno, protože tu není žádný displej. Bez okna spustíš program příkazem „baltik run … --headless“.


player-task = Zadání
player-program = Program
player-panel = Ukázat nebo skrýt boční panel

debug-play = Spustit
debug-pause = Pozastavit
debug-restart = Znovu od začátku
debug-frame-on = O snímek dál
debug-frame-back = O snímek zpět
debug-statement-on = O příkaz dál
debug-statement-back = O příkaz zpět
debug-over = Dál přes celého pomocníka
debug-over-back = Zpět přes celého pomocníka
debug-out = Dál, ven z pomocníka
debug-out-back = Zpět k volání pomocníka
debug-slower = Pomaleji
debug-faster = Rychleji
debug-grid = Mřížka
debug-take-over = Hrát dál jinak
debug-frame = snímek { $frame } z { $length }
debug-line = řádek { $line }
debug-running = Běží
debug-waiting = Čeká na tebe
debug-replaying = Přehrává se
debug-paused = Pozastaveno
debug-paused-input = Pozastaveno; stisk dostane další snímek
debug-finished = Hotovo
debug-failed = Chyba
debug-unchanged = To políčko nic nezměnilo
debug-error-on-line = Chyba na řádku { $line }
debug-cell = Políčko { $x }, { $y }: předmět { $item } (bod { $px }, { $py })
debug-cell-hint = Klikni a uvidíš, který příkaz ho sem dal.
debug-breakpoint = Klikni, ať se tu program zastaví, nebo už ne
debug-variables = Proměnné
debug-no-variables = Žádná proměnná zatím nemá hodnotu.
debug-globals = Celý program
debug-call = { $helper }, z řádku { $line }
ui-mute = Vypnout zvuk
ui-unmute = Zapnout zvuk
ui-more = Další
ui-finger = Ovládání prstem
ui-mouse = Ovládání myší
ui-keyboard = Klávesnice
pad-right-click = Pravé tlačítko myši
painter-panel = Banka a jméno předmětu

# The workshop, and the dialogs about files.

cli-edit = Otevře studio

launcher-new = Nový program
launcher-continue = Pokračovat v posledním
player-edit = Upravit
player-edit-copy = Upravit kopii

workshop-menu = Nabídka
workshop-icons = Ikony
workshop-text = Text
workshop-run = Spustit
workshop-step = Krok za krokem
workshop-large-stage = Velká nebo malá scéna
workshop-save = Uložit hned
workshop-rename = Přejmenovat
workshop-save-as = Uložit kopii
workshop-translate = Přeložit do češtiny
workshop-mend-first = V programu jsou chyby. Nejdřív je oprav.
workshop-problems = Chyby
workshop-no-problems = Baltík nenašel žádnou chybu.
fix-write = Napiš
fix-or = Nebo
fix-delete = Smaž řádek

storage-undo = Vrátit zpět
storage-redo = Udělat znovu
storage-new = Nový
storage-open = Otevřít
storage-saved = Uloženo v { $file }
storage-unsaved = Každá změna se sama uloží do { $file }
storage-versions = Starší verze
storage-no-versions = Zatím tu žádná starší verze není. Baltík si ji schová každou minutu a pokaždé, když se toho hodně smaže.
storage-restore = Vrátit tuto verzi
storage-seconds-ago = před { $count } sekundami
storage-minutes-ago = před { $count } minutami
storage-hours-ago = před { $count } hodinami
storage-days-ago = před { $count } dny
keeper-rescued = { $problem } Tvoje práce je schovaná v tomto počítači a vrátí se, až soubor znovu otevřeš. Raději ji ulož i jinam.
keeper-not-rescued = { $problem } Než zavřeš okno, ulož svou práci jinam.

chooser-up = O složku výš
chooser-home = Moje programy
chooser-open = Otevřít
chooser-save = Uložit
chooser-folder = Tato složka
chooser-empty = Zatím tu nic není.
chooser-no-name = Napiš název, nebo klikni na soubor.
chooser-wrong-name = V názvu použij jen písmena, číslice, mezery a pomlčky.
chooser-taken = Soubor s tímto názvem tu už je. Vyber jiný název.

export = Uložit tento běh
export-gif = Jako animaci (GIF)
export-recording = Jako záznam kláves a myši
export-busy = Ukládám…

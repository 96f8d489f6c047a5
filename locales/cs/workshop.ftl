# The workshop, and the dialogs about files.

cli-edit = Otevře studio

launcher-new = Nový projekt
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
autosave-rescued = { $problem } Tvoje práce je schovaná v tomto počítači a vrátí se, až ji znovu otevřeš. Raději ji ulož i jinam jako jeden soubor.
autosave-not-rescued = { $problem } Než zavřeš okno, projekt odevzdej nebo ho ulož jinam jako jeden soubor.

chooser-up = O složku výš
chooser-home = Domovská složka
chooser-open = Otevřít
chooser-save = Uložit
chooser-folder = Tato složka
chooser-empty = Zatím tu nic není.
chooser-no-name = Napiš název nebo klikni na soubor.
chooser-wrong-name = V názvu použij jen písmena, číslice, mezery a pomlčky.
file-taken = Soubor s tímto názvem tu už je. Vyber jiný název.

export = Uložit průběh
export-gif = Jako animaci (GIF)
export-recording = Jako záznam kláves a myši
export-busy = Ukládám…
chooser-desktop = Plocha
chooser-documents = Dokumenty
chooser-downloads = Stažené soubory
chooser-new-folder = Nová složka
chooser-unlisted = Do této složky se nemůžeš podívat. Pokud je od učitele, uložit do ní přesto můžeš.
chooser-away = Složka { $folder } teď není dostupná. Vyber jinou, nebo se zeptej učitele.
job-failed = Tohle Baltík nedokázal dokončit. Tvé práci se nic nestalo.
workshop-own-program = Zpět k mému programu
workshop-files = Soubory a zvuky
workshop-add-file = Přidat zvuk nebo soubor
workshop-edit-file = Upravit
workshop-remove-file = Odstranit
workshop-really-remove = Odstranit navždy
workshop-new-helpers = Noví pomocníci
workshop-new-text = Nový text
workshop-files-help = Program umí hrát vlastní zvuky WAV a Ogg, číst text po řádcích a používat pomocníky z jiného souboru. Každý soubor najde podle jména.
storage-in-projects = Každá změna se sama uloží do Mých projektů.
chooser-pupils = žáci
chooser-projects = projekty

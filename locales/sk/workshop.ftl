# The workshop, and the dialogs about files.

cli-edit = Otvorí štúdio

launcher-new = Nový projekt
player-edit = Upraviť
player-edit-copy = Upraviť kópiu

workshop-menu = Ponuka
workshop-icons = Ikony
workshop-text = Text
workshop-run = Spustiť
workshop-step = Krok za krokom
workshop-large-stage = Veľká alebo malá scéna
workshop-save = Uložiť hneď
workshop-rename = Premenovať
workshop-save-as = Uložiť kópiu
workshop-translate = Preložiť do slovenčiny
workshop-mend-first = V programe sú chyby. Najprv ich oprav.
workshop-problems = Chyby
workshop-no-problems = Baltík nenašiel žiadnu chybu.
fix-write = Napíš
fix-or = Alebo
fix-delete = Zmaž riadok

storage-undo = Vrátiť späť
storage-redo = Urobiť znova
storage-new = Nový
storage-open = Otvoriť
storage-saved = Uložené do { $file }
storage-unsaved = Každá zmena sa sama uloží do { $file }
storage-versions = Staršie verzie
storage-no-versions = Zatiaľ tu žiadna staršia verzia nie je. Baltík si jednu odloží každú minútu a vždy, keď sa toho veľa zmaže.
storage-restore = Vrátiť túto verziu
storage-seconds-ago = pred { $count } sekundami
storage-minutes-ago = pred { $count } minútami
storage-hours-ago = pred { $count } hodinami
storage-days-ago = pred { $count } dňami
autosave-rescued = { $problem } Tvoja práca je odložená v tomto počítači a vráti sa, keď ju znova otvoríš. Radšej ju ulož aj inam ako jeden súbor.
autosave-not-rescued = { $problem } Skôr než zavrieš okno, projekt odovzdaj alebo ho ulož inam ako jeden súbor.

chooser-up = O priečinok vyššie
chooser-home = Domovský priečinok
chooser-open = Otvoriť
chooser-save = Uložiť
chooser-folder = Tento priečinok
chooser-empty = Zatiaľ tu nič nie je.
chooser-no-name = Napíš názov alebo klikni na súbor.
chooser-wrong-name = V názve použi len písmená, číslice, medzery a pomlčky.
file-taken = Súbor s týmto názvom tu už je. Vyber iný názov.

export = Uložiť priebeh
export-gif = Ako animáciu (GIF)
export-recording = Ako záznam klávesov a myši
export-busy = Ukladám…
chooser-desktop = Pracovná plocha
chooser-documents = Dokumenty
chooser-downloads = Stiahnuté súbory
chooser-new-folder = Nový priečinok
chooser-unlisted = Do tohto priečinka sa nemôžeš pozrieť. Ak je od učiteľa, uložiť doň aj tak môžeš.
chooser-away = Priečinok { $folder } teraz nie je dostupný. Vyber iný alebo sa opýtaj učiteľa.
job-failed = Toto Baltík nedokázal dokončiť. Tvojej práci sa nič nestalo.
workshop-own-program = Späť k môjmu programu
workshop-files = Súbory a zvuky
workshop-add-file = Pridať zvuk alebo súbor
workshop-edit-file = Upraviť
workshop-remove-file = Odstrániť
workshop-really-remove = Odstrániť navždy
workshop-new-helpers = Noví pomocníci
workshop-new-text = Nový text
workshop-files-help = Program vie hrať vlastné zvuky WAV a Ogg, čítať text po riadkoch a používať pomocníkov z iného súboru. Každý súbor nájde podľa názvu.
storage-in-projects = Každá zmena sa sama uloží do Mojich projektov.
chooser-pupils = žiaci
chooser-projects = projekty

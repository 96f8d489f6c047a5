# The workshop, and the dialogs about files.

cli-edit = Otvara studio

launcher-new = Novi projekt
player-edit = Uredi
player-edit-copy = Uredi kopiju

workshop-menu = Izbornik
workshop-icons = Ikone
workshop-text = Tekst
workshop-run = Pokreni
workshop-step = Korak po korak
workshop-large-stage = Velika ili mala pozornica
workshop-save = Spremi odmah
workshop-rename = Preimenuj
workshop-save-as = Spremi kopiju
workshop-translate = Prevedi na hrvatski
workshop-mend-first = U programu ima grešaka. Najprije ih ispravi.
workshop-problems = Greške
workshop-no-problems = Baltík nije našao nijednu grešku.
fix-write = Napiši
fix-or = Ili
fix-delete = Izbriši redak

storage-undo = Poništi
storage-redo = Ponovi poništeno
storage-new = Novo
storage-open = Otvori
storage-saved = Spremljeno u { $file }
storage-unsaved = Svaka se promjena sama sprema u { $file }
storage-versions = Starije inačice
storage-no-versions = Još nema starije inačice. Baltík je sačuva svake minute i kad god se mnogo toga izbriše.
storage-restore = Vrati ovu inačicu
storage-seconds-ago = prije { $count } s
storage-minutes-ago = prije { $count } min
storage-hours-ago = prije { $count } h
storage-days-ago = prije { $count } { $count ->
        [one] dan
       *[other] dana
    }
autosave-rescued = { $problem } Tvoj je rad sačuvan na ovom računalu i vratit će se kad ga ponovno otvoriš. Za svaki slučaj spremi ga i drugamo kao jednu datoteku.
autosave-not-rescued = { $problem } Prije nego što zatvoriš prozor, predaj projekt ili ga spremi drugamo kao jednu datoteku.

chooser-up = Mapa iznad
chooser-home = Osobna mapa
chooser-open = Otvori
chooser-save = Spremi
chooser-folder = Ova mapa
chooser-empty = Ovdje još nema ničega.
chooser-no-name = Upiši naziv ili klikni datoteku.
chooser-wrong-name = U nazivu upotrijebi samo slova, znamenke, razmake i crtice.
file-taken = Datoteka s tim nazivom već postoji. Odaberi drugi naziv.

export = Spremi ovo izvođenje
export-gif = Kao animaciju (GIF)
export-recording = Kao snimku tipki i miša
export-busy = Spremam…
chooser-desktop = Radna površina
chooser-documents = Dokumenti
chooser-downloads = Preuzimanja
chooser-new-folder = Nova mapa
chooser-unlisted = U ovu mapu ne možeš zaviriti. Ako je učiteljeva, u nju ipak možeš spremiti.
chooser-away = Mapa { $folder } sada nije dostupna. Odaberi drugu ili pitaj učitelja.
job-failed = Baltík ovo nije uspio dovršiti. Tvom se radu ništa nije dogodilo.
workshop-own-program = Natrag na moj program
workshop-files = Datoteke i zvukovi
workshop-add-file = Dodaj zvuk ili datoteku
workshop-edit-file = Uredi
workshop-remove-file = Ukloni
workshop-really-remove = Ukloni zauvijek
workshop-new-helpers = Novi pomoćnici
workshop-new-text = Novi tekst
workshop-files-help = Program može svirati vlastite zvukove WAV i Ogg, čitati tekst redak po redak i koristiti pomoćnike iz druge datoteke. Svaku datoteku nalazi po imenu.
storage-in-projects = Svaka se promjena sama sprema pod „Moji projekti”.
chooser-pupils = učenici
chooser-projects = projekti

# The command line: help, and what is wrong with a call.

cli-usage = Uporaba
cli-commands = Naredbe
cli-arguments = Argumenti
cli-options = Opcije
cli-baltik = Baltík: programiranje za djecu. Bez naredbe otvara početni prozor ili zadanu datoteku.
cli-lang = Jezik poruka; inače jezik sustava
cli-help = Prikazuje ovu pomoć
cli-version = Prikazuje inačicu

cli-list = Ispisuje zadatke
cli-run = Pokreće zadatak ili program
cli-check = Traži greške u programu bez pokretanja
cli-translate = Ispisuje program na drugom jeziku
cli-format = Ispisuje program uredno uvučen
cli-words = Ispisuje pregled naredbi
cli-program = Datoteka .bal, projekt u .zip, stara datoteka .bpr ili oznaka zadatka
cli-to = Jezik na koji se prevodi

cli-headless = Radi bez prozora i bez čekanja
cli-seed = Sjeme slučajnih brojeva; bez prozora 0
cli-input = Uzima tipke i miš iz ulazne datoteke
cli-record = Sprema tipke i miš kao ulaznu datoteku
cli-frames = Staje nakon toliko sličica; bez prozora nakon 36000
cli-paused = Otvara prozor pauziran
cli-state = Ispisuje završno stanje kao JSON i ništa drugo
cli-screenshot = Sprema završnu sliku
cli-gif = Sprema cijelo izvođenje kao animaciju
cli-bank-option = Upotrebljava sliku ili staru banku kao banku N
cli-set = Daje konstanti programa drugu vrijednost

cli-bank = Ispisuje, prikazuje i pretvara banke predmeta
cli-bank-list = Ispisuje ugrađene banke
cli-bank-show = Izrađuje list s predmetima banke i njihovim brojevima, za ispis
cli-bank-convert = Sprema banku ili scenu u drugom formatu ili ugrađenu banku kao datoteku za uređivanje
cli-bank-source = Broj ugrađene banke ili datoteka banke
cli-bank-sheet = Kamo spremiti list
cli-bank-number = Označuje predmete brojevima banke N
cli-bank-out = Nova datoteka: banka kao .png, .bmp ili stara od .B00 do .C99; scena kao .scene ili stara .BSC, od .S00 do .S99
cli-bank-count = { $count } { $count ->
        [one] predmet
       *[other] predmeta
    }
cli-bank-heading = Banka { $bank }: { $title }
cli-bank-range = Banke imaju brojeve od 0 do { $last }.
cli-bank-ending = Baltík ne može odrediti format datoteke { $file }. Neka ime banke završava na .png ili .bmp, a kod stare banke njezinim brojem, npr. .B01. Neka ime scene završava na .scene ili .BSC.
cli-no-bank = Nema ugrađene banke { $bank }. Sve ih prikazuje „baltik bank list”.

cli-wanted-language = cs, sk, hr ili en
cli-wanted-bank = broj od 0 do 199, = i datoteka, na primjer 30=zmajevi.png
cli-wanted-setting = ime, = i vrijednost, na primjer D1=500
cli-wrong-value = Vrijednost „{ $value }” ne odgovara za { $argument }. Ondje ide { $wanted }.
cli-no-value = { $argument } treba vrijednost.
cli-missing = Nedostaje ovo: { $argument }.
cli-missing-command = Odaberi jednu od ovih naredbi: { $commands }.
cli-unknown-command = Nema naredbe „{ $command }”.
cli-unknown = „{ $argument }” ne pripada ovamo.
cli-wrong = Argumenti se ne slažu. { $argument }
cli-suggest = { $problem } Misliš li na „{ $nearest }”?
cli-see-help = { $problem } Pogledaj „{ $command } --help”.

cli-no-target = Nema zadatka ni datoteke „{ $target }”. Zadatke prikazuje „baltik list”.
cli-same-file = Datoteka { $file } bila bi prebrisana. Odaberi drugo ime za rezultat.
cli-changed-file = Datoteka „{ $file }” promijenila se nakon snimanja pa izvođenje može biti drukčije.
cli-untranslatable = Program se ne može prevesti a da mu se ne promijeni značenje. Preimenuj varijable koje se pišu kao ključne riječi.
cli-checked = { $file }: { $warnings ->
        [0] bez grešaka
        [one] bez grešaka, { $warnings } upozorenje
       *[other] bez grešaka, { $warnings } upozorenja
    }
cli-saved = Spremljeno: { $file }
cli-output = Izlaz se nije mogao zapisati: { $cause }
cli-wanted-picture = ime koje završava na .png, .bmp ili .jpg
cli-wanted-gif = ime koje završava na .gif jer se sprema GIF
cli-wanted-csv = ime koje završava na .csv, što otvara i Excel
cli-wanted-html = ime koje završava na .html jer se sprema web-stranica
cli-wanted-text = ime tekstne datoteke, na primjer ono koje završava na .txt
cli-standard-input = standardni ulaz
cli-cut-short = Program je još radio nakon { $frames } { $frames ->
        [one] sličice
        [few] sličice
       *[other] sličica
    }. Daj mu ih više opcijom --frames.
cli-starved = Program čeka tipku ili miš. Zadaj ih opcijom --input.
cli-export = Sprema projekt kao jednu web-stranicu koja ga izvodi ili kao jedan zip
cli-export-output = Stranica ili zip koji se zapisuje
cli-export-ending = Naziv mora završavati na .html ili .zip.
cli-bank-cut = Reže sliku PNG, BMP, JPEG, GIF ili WebP na predmete ili od svake sličice animacije radi predmet
cli-bank-tile = Radi predmet od svake pločice ove veličine, npr. 32x32
cli-bank-margin = Broj piksela oko svih pločica
cli-bank-spacing = Broj piksela između dviju pločica
cli-wanted-pixels = broj piksela
cli-wanted-tile = širina i visina, npr. 32x32
cli-bank-looks-tiled = Slika izgleda kao mreža pločica. Za po jedan predmet od svake dodaj: { $options }
cli-bank-next-taken = Predmetima treba više od jedne banke, ali „{ $file }” već postoji. Ništa nije spremljeno.
cli-bank-no-next = Predmeti bi se nastavili u banku { $bank }, koja nije slobodna. Počni drugom, npr. bank30.png.
cli-bank-clear = Čini boju oko likova prozirnom

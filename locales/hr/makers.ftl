# The item picker, the scene builder, the conjuring mode and the item painter.

picker-bank = Banka { $bank }

makers-build = Složi scenu
makers-conjure = Čaraj
makers-paint = Crtaj predmete

builder-file-name = slika
builder-use = Stavi u program
builder-clear = Očisti pozornicu
builder-cell = Stupac { $x }, redak { $y }: { $item }
builder-move = Premjesti
builder-move-hint = Povuci predmet na pozornicu, po njoj ili s nje.
builder-brush = Kist
builder-brush-hint = Klikni ili povuci i slikaj odabranim predmetom.
builder-fill = Ispuni
builder-fill-hint = Klikni i odabrani predmet ispunit će cijelu plohu.
builder-erase = Gumica
builder-erase-hint = Klikni predmet i nestat će. Može i desnom tipkom.
builder-copy = Kopiraj
builder-copy-hint = Povuci predmet na pozornici i dobit ćeš još jedan.
builder-pick-up = Uzmi predmet s pozornice
builder-pick-up-hint = Klikni predmet na pozornici pa slikaj njime.
builder-wizard = Postavi Baltíka
builder-wizard-hint = Klikni gdje Baltík treba stajati. Klikni njega da ga okreneš.

conjure-file-name = čaranje
conjure-hint = Vodi Baltíka strelicama. Klikni predmet i on će ga dočarati ispred sebe.
conjure-east = Desno
conjure-south = Dolje
conjure-west = Lijevo
conjure-north = Gore
conjure-erase = Odčaraj (Delete)
conjure-again = Dočaraj opet isto (Enter)
conjure-blocked = Tuda Baltík ne može proći. Zaobiđi to ili odčaraj.
conjure-edge = Ovdje je kraj pozornice. Okreni Baltíka na drugu stranu.
conjure-tired = Baltík ne može zapamtiti više od ovoga. Spremi scenu i počni od nje.
conjure-lost-scene = Scene „{ $scene }” više nema ili se ne može pročitati.
conjure-wrong-line = „{ $found }” Baltík ne zna napraviti dok ga vodiš.
conjure-from-scene = Počni od scene
conjure-to-scene = Spremi kao scenu
conjure-to-program = Napravi od toga program

painter-pencil = Olovka
painter-eraser = Gumica
painter-fill = Ispuni bojom
painter-pipette = Uzmi boju sa slike
painter-rectangle = Pravokutnik
painter-full-rectangle = Ispunjeni pravokutnik
painter-ellipse = Krug ili oval
painter-full-ellipse = Ispunjeni krug ili oval
painter-line = Crta
painter-thick = Debele crte
painter-any-colour = Izmiješaj boju
painter-clear-colour = Prozirno
painter-flip-across = Zrcali slijeva nadesno
painter-flip-down = Okreni naglavce
painter-shift-left = Pomakni ulijevo
painter-shift-right = Pomakni udesno
painter-shift-up = Pomakni gore
painter-shift-down = Pomakni dolje
painter-copy = Kopiraj predmet
painter-paste = Zalijepi predmet
painter-clear = Obriši predmet
painter-from-item = Počni od predmeta
painter-import = Uvezi sliku
painter-one-item = Jedan predmet
painter-cut = Velika slika
painter-fewer = Manje
painter-more = Veće
painter-name = Daj mu ime
painter-name-taken = „{ $name }” u programima već nešto znači. Odaberi drugo ime.
painter-walkable = Baltík može hodati po njemu
painter-real-size = U stvarnoj veličini
painter-tiled = Više njih jedan uz drugi
painter-no-number = U ovoj su mapi zauzeti svi brojevi banaka. Upotrijebi drugu mapu.

picture-not-picture = Ovo nije slika PNG, BMP, JPEG, GIF ni WebP.
picture-too-large = Slika ima { $width } x { $height } piksela. Smije ih imati najviše { $megapixels } { $megapixels ->
        [one] milijun
       *[other] milijuna
    }, a nijedna stranica ne smije biti dulja od { $limit }. Najprije je smanji.
cli-bank-pieces = Broj predmeta izrezanih iz slike: { $count }
cli-bank-shrunk = Slika je smanjena da stane u banku. Broj izrezanih predmeta: { $count }
conjure-too-many = Baltík pamti najviše { $limit } { $limit ->
        [one] radnju
        [few] radnje
       *[other] radnji
    }.
builder-size = Veličina scene
builder-size-limit = Na zaslon stane 15 stupaca i 10 redaka, a ostatak program pokazuje pomicanjem kamere. Scena može imati do { $longest } stupaca ili redaka i { $most } polja.
builder-columns = Stupci
builder-rows = Redci
builder-map = Cijela scena. Klikni na dio koji želiš graditi.
picture-too-long = Sličice animacije smiju ukupno imati { $megapixels } milijuna piksela. Najprije je smanji ili skrati.
picture-too-many = To bi bilo više od { $limit } predmeta.
picture-no-tile = Takva pločica ne stane u sliku, koja ima { $width } x { $height } piksela.
picture-left-out = Traka desno ili dolje preuska je za pločicu pa se izostavlja.
painter-tiles = Više predmeta
painter-take = Dodaj u moje predmete
painter-no-background = Ukloni pozadinu
painter-tile-width = Širina
painter-tile-height = Visina
painter-margin = Rub
painter-spacing = Razmak
painter-item-count = Predmeti: { $count }
painter-went-on = Predmeti nisu stali u jednu banku. Nalaze se u bankama { $banks }.
painter-animate = Prikaži ove predmete kao animaciju
painter-fewer-frames = Manje sličica
painter-more-frames = Više sličica
painter-ghost = Neka se nazire prethodni predmet

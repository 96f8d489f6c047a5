# Messages about files: banks, scenes, input files, reading and saving.

in-file = { $file }: { $problem }
on-line = redak { $line }: { $problem }

text-binary = Ovo nije tekstna datoteka. Spremi je kao običan tekst u UTF-8, na primjer u Bloku za pisanje.
text-encoding = Ovaj tekst nije u UTF-8 ili su mu neka slova oštećena. Otvori ga u Bloku za pisanje, odaberi Spremi kao i postavi Kodiranje na UTF-8.

file-missing = Nema takve datoteke. Provjeri njezino ime i mapu.
file-no-folder = Njezina mapa ne postoji.
file-is-folder = Ovo je mapa, a ne datoteka.
file-forbidden = Nemaš pristup ovoj datoteci ili njezinoj mapi.
file-disk-full = Disk je pun.
file-too-large = Datoteka je prevelika. Smije imati najviše { $megabytes } MB.
file-outside = Ovo ime ili poveznica vodi izvan mape programa. Kopiraj ovamo samu datoteku.
file-other = Sustav javlja: { $cause }
file-not-saved = Datoteka { $file } nije spremljena. { $problem }

bank-not-picture = Ovo nije slika PNG ni BMP pa ne može biti banka. Sliku JPEG, GIF ili WebP na predmete reže naredba „baltik bank convert IN OUT --cut”.
bank-damaged = Slika je oštećena. Spremi je ponovno u programu za crtanje.
bank-wrong-size = Slika ima { $width } x { $height } piksela, a banka treba 585 x 290: 15 x 10 predmeta od 39 x 29. Sliku druge veličine u predmete reže naredba „baltik bank convert IN OUT --cut”.
bank-title-0 = Za početak: kuće, vrt, životinje
bank-title-1 = Krajolik i seosko imanje
bank-title-2 = Slova i znamenke
bank-title-3 = Animacije i igre
bank-title-4 = Ceste i utrke
bank-title-9 = Kostimi: ljudi i ljubimci
bank-title-10 = Kostimi: auti i stvorenja
bank-title-12 = Bajke
bank-title-21 = Dijelovi crvenog auta
bank-title-22 = Bačve i formule
bank-title-100 = Baltík i njegov oblačić

names-index = Redak počinje brojem predmeta od 1 do 150, a ovdje piše „{ $found }”.
names-name = „{ $found }” ne može biti ime. Piši slova, znamenke i _ i nemoj početi znamenkom.
names-language = Ovdje nema jezika „{ $found }”. Napiši cs, sk, hr ili en.
names-flag = „{ $found }” ovdje ništa ne znači. Napiši +walkable ili +costume.
names-twice = Ime „{ $name }” već pripada predmetu { $first }.

scene-version = „{ $found }” nije scena koju ovaj Baltík zna pročitati. Možda je iz novije inačice.
scene-wizard = Baltíkovo mjesto zapiši ovako: wizard 0 9 east. Stupac je od 0 do 14, a redak od 0 do 9.
scene-names = Iza „names” napiši četiri riječi: naziv scene na engleskom, češkom, slovačkom i hrvatskom.
scene-item = „{ $found }” nije broj predmeta. Predmeti imaju brojeve od 1 do 150, od 1001 do 1150 i tako dalje; točka ostavlja polje kakvo jest.
scene-columns = Redak mora imati { $wanted } { $wanted ->
        [one] polje
       *[other] polja
    }, a ovaj ih ima { $found }.
scene-rows = Scena mora imati { $wanted } { $wanted ->
        [one] redak
        [few] retka
       *[other] redaka
    } ili { $wanted } za svaki sloj, a ova ima { $found } { $found ->
        [one] redak
        [few] retka
       *[other] redaka
    }.
scene-layers = Slojeva u sceni smije biti najviše { $limit }.

input-version = „{ $found }” nije ulazna datoteka koju ovaj Baltík zna pročitati. Možda je iz novije inačice.
input-header = Redak s riječju „{ $word }” nije dobar. Takvi redci izgledaju ovako: seed 7, language hr, set IME=5.
input-frame = Redak počinje brojem sličice, na primjer „30 key right”, a ovdje piše „{ $found }”.
input-event = „{ $found }” nije događaj. Napiši key, down, up, type, move, press, release, click, answer ili end.
input-key = „{ $found }” nije tipka. Napiši jedno slovo ili znamenku, ili left, right, up, down, enter, space, escape ili backspace.
input-point = Iza „{ $event }” idu dva cijela broja, na primjer „{ $event } 120 45”, svaki najviše { $limit } od nule.
input-answer = Iza „answer” ide polje, na primjer „answer h11”.

glossary-line = Napiši izvornik, zatim => pa prijevod.
exercise-native = Zadatak „{ $id }” napisan je u Rustu pa nema skriptu.
input-too-many = Ulazna datoteka smije imati najviše { $limit } događaja. Pritisak i otpuštanje broje se kao dva.
film-too-large = GIF smije imati najviše { $megabytes } MB, a ovaj to prelazi u sličici { $frame }. Spremi kraće izvođenje.
sound-unreadable = Ovaj se zvuk ne može pročitati. Spremi ga kao WAV ili Ogg Vorbis.
sound-too-long = Ovaj je zvuk predug. Može trajati najviše { $seconds } s.
scene-size = Scena ima najmanje { $columns } stupaca i { $rows } redaka, najviše { $longest } jednih i drugih te najviše { $most } polja.
file-too-many-attached = Zvukovi i datoteke jednog programa mogu imati ukupno { $megabytes } MB.
bank-title-23 = Svemir
bank-title-24 = Platformske igre
bank-title-25 = More
bank-title-26 = Sobe, glazba i zmija

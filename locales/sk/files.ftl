# Messages about files: banks, scenes, input files, reading and saving.

in-file = { $file }: { $problem }
on-line = riadok { $line }: { $problem }

text-binary = Toto nie je textový súbor. Ulož ho ako obyčajný text v UTF-8, napríklad v Poznámkovom bloku.
text-encoding = Tento text nie je v UTF-8 alebo má poškodené písmená. Otvor ho v Poznámkovom bloku, zvoľ Uložiť ako a nastav Kódovanie na UTF-8.

file-missing = Taký súbor tu nie je. Skontroluj jeho názov a priečinok.
file-no-folder = Jeho priečinok neexistuje.
file-is-folder = Toto je priečinok, nie súbor.
file-forbidden = K tomuto súboru alebo jeho priečinku nemáš prístup.
file-disk-full = Disk je plný.
file-too-large = Súbor je príliš veľký. Môže mať najviac { $megabytes } MB.
file-outside = Tento názov alebo odkaz vedie mimo priečinka programu. Skopíruj sem samotný súbor.
file-other = Systém hlási: { $cause }
file-not-saved = Súbor { $file } sa nepodarilo uložiť. { $problem }

bank-not-picture = Toto nie je obrázok PNG ani BMP, a tak to nemôže byť banka. Obrázok JPEG, GIF alebo WebP rozstrihá na predmety príkaz „baltik bank convert IN OUT --cut“.
bank-damaged = Obrázok je poškodený. Ulož ho znova v programe na kreslenie.
bank-wrong-size = Obrázok má v bodoch veľkosť { $width } x { $height }, ale banka potrebuje 585 x 290: 15 x 10 predmetov po 39 x 29. Obrázok inej veľkosti rozstrihá na predmety príkaz „baltik bank convert IN OUT --cut“.
bank-title-0 = Na začiatok: domy, záhrada, zvieratá
bank-title-1 = Krajina a farma
bank-title-2 = Písmená a číslice
bank-title-3 = Animácie a hry
bank-title-4 = Cesty a preteky
bank-title-9 = Kostýmy: ľudia a zvieratká
bank-title-10 = Kostýmy: autá a tvory
bank-title-12 = Rozprávky
bank-title-21 = Diely červeného auta
bank-title-22 = Barely a formuly
bank-title-100 = Baltík a jeho obláčik

names-index = Riadok sa začína číslom predmetu od 1 do 150, nie „{ $found }“.
names-name = „{ $found }“ nemôže byť meno. Použi písmená, číslice a _ a nezačínaj číslicou.
names-language = Jazyk „{ $found }“ tu nie je. Napíš cs, sk, hr alebo en.
names-flag = „{ $found }“ tu nič neznamená. Napíš +walkable alebo +costume.
names-twice = Meno „{ $name }“ už patrí predmetu { $first }.

scene-version = „{ $found }“ nie je scéna, ktorú tento Baltík vie prečítať. Možno je z novšej verzie.
scene-wizard = Baltíkovo miesto zapíš takto: wizard 0 9 east. Stĺpec je 0 až 14 a riadok 0 až 9.
scene-names = Za „names“ napíš štyri slová: názov scény po anglicky, po česky, po slovensky a po chorvátsky.
scene-item = „{ $found }“ nie je číslo predmetu. Predmety majú čísla 1 až 150, 1001 až 1150 a tak ďalej; bodka nechá políčko tak, ako je.
scene-columns = Riadok musí mať { $wanted } políčok, ale tento má { $found }.
scene-rows = Scéna musí mať { $wanted } riadkov alebo { $wanted } na každú vrstvu, ale táto má { $found } { $found ->
        [one] riadok
        [few] riadky
       *[other] riadkov
    }.
scene-layers = Vrstiev môže byť v scéne najviac { $limit }.

input-version = „{ $found }“ nie je súbor so vstupom, ktorý tento Baltík vie prečítať. Možno je z novšej verzie.
input-header = Riadok so slovom „{ $word }“ je nesprávny. Také riadky vyzerajú takto: seed 7, language sk, set MENO=5.
input-frame = Riadok sa začína číslom snímky, napríklad „30 key right“, nie „{ $found }“.
input-event = „{ $found }“ nie je udalosť. Napíš key, down, up, type, move, press, release, click, answer alebo end.
input-key = „{ $found }“ nie je kláves. Napíš jedno písmeno či číslicu, alebo left, right, up, down, enter, space, escape či backspace.
input-point = Za „{ $event }“ patria dve celé čísla, napríklad „{ $event } 120 45“, každé najviac { $limit } od nuly.
input-answer = Za „answer“ patrí políčko, napríklad „answer h11“.

glossary-line = Napíš pôvodné znenie, potom => a potom preklad.
exercise-native = Úloha „{ $id }“ je napísaná v Ruste, a tak nemá skript.
input-too-many = Súbor so vstupom smie mať najviac { $limit } udalostí. Stlačenie a pustenie sú dve.
film-too-large = GIF smie mať najviac { $megabytes } MB a tento to prekročí v snímke { $frame }. Ulož kratší beh.
sound-unreadable = Tento zvuk sa nedá prečítať. Ulož ho ako WAV alebo Ogg Vorbis.
sound-too-long = Tento zvuk je pridlhý. Môže mať najviac { $seconds } s.
scene-size = Scéna má najmenej { $columns } stĺpcov a { $rows } riadkov, na šírku aj na výšku najviac { $longest } a spolu najviac { $most } políčok.
file-too-many-attached = Zvuky a súbory jedného programu môžu mať spolu { $megabytes } MB.
bank-title-23 = Vesmír
bank-title-24 = Plošinovky
bank-title-25 = More
bank-title-26 = Izby, hudba a had

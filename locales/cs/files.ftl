# Messages about files: banks, scenes, input files, reading and saving.

in-file = { $file }: { $problem }
on-line = řádek { $line }: { $problem }

text-binary = Tohle není textový soubor. Ulož ho jako prostý text v UTF-8, třeba v Poznámkovém bloku.
text-encoding = Tenhle text není v UTF-8, nebo má poškozená písmena. Otevři ho v Poznámkovém bloku, zvol Uložit jako a nastav Kódování na UTF-8.

file-missing = Takový soubor tu není. Zkontroluj jeho název a složku.
file-no-folder = Jeho složka neexistuje.
file-is-folder = Tohle je složka, ne soubor.
file-forbidden = K tomuto souboru nebo jeho složce nemáš přístup.
file-disk-full = Disk je plný.
file-too-large = Soubor je moc velký. Může mít nejvýše { $megabytes } MB.
file-outside = Tenhle název nebo odkaz vede mimo složku programu. Zkopíruj sem samotný soubor.
file-other = Systém hlásí: { $cause }
file-not-saved = Soubor { $file } se nepodařilo uložit. { $problem }

bank-not-picture = Tohle není obrázek PNG ani BMP, a tak to nemůže být banka. Obrázek JPEG, GIF nebo WebP rozstříhá na předměty příkaz „baltik bank convert IN OUT --cut“.
bank-damaged = Obrázek je poškozený. Ulož ho znovu v programu na kreslení.
bank-wrong-size = Obrázek má v bodech velikost { $width } x { $height }, ale banka potřebuje 585 x 290: 15 x 10 předmětů po 39 x 29. Obrázek jiné velikosti rozstříhá na předměty příkaz „baltik bank convert IN OUT --cut“.
bank-title-0 = Na začátek: domy, zahrada, zvířata
bank-title-1 = Krajina a statek
bank-title-2 = Písmena a číslice
bank-title-3 = Animace a hry
bank-title-4 = Silnice a závody
bank-title-9 = Převleky: lidé a mazlíčci
bank-title-10 = Převleky: auta a tvorové
bank-title-12 = Pohádky
bank-title-21 = Díly červeného auta
bank-title-22 = Sudy a formule
bank-title-100 = Baltík a jeho obláček

names-index = Řádek začíná číslem předmětu od 1 do 150, ne „{ $found }“.
names-name = „{ $found }“ nemůže být jméno. Použij písmena, číslice a _ a nezačínej číslicí.
names-language = Jazyk „{ $found }“ tu není. Napiš cs, sk, hr nebo en.
names-flag = „{ $found }“ tu nic neznamená. Napiš +walkable nebo +costume.
names-twice = Jméno „{ $name }“ už patří předmětu { $first }.

scene-version = „{ $found }“ není scéna, kterou tenhle Baltík umí přečíst. Možná je z novější verze.
scene-wizard = Baltíkovo místo zapiš takhle: wizard 0 9 east. Sloupec je 0 až 14 a řádek 0 až 9.
scene-names = Za „names“ napiš čtyři slova: název scény anglicky, česky, slovensky a chorvatsky.
scene-item = „{ $found }“ není číslo předmětu. Předměty mají čísla 1 až 150, 1001 až 1150 a tak dále; tečka nechá políčko, jak je.
scene-columns = Řádek musí mít { $wanted } políček, ale tenhle má { $found }.
scene-rows = Scéna musí mít { $wanted } řádků, nebo { $wanted } na každou vrstvu, ale tahle má { $found } { $found ->
        [one] řádek
        [few] řádky
       *[other] řádků
    }.
scene-layers = Vrstev může být ve scéně nejvýše { $limit }.

input-version = „{ $found }“ není soubor se vstupem, který tenhle Baltík umí přečíst. Možná je z novější verze.
input-header = Řádek se slovem „{ $word }“ je špatně. Takové řádky vypadají takhle: seed 7, language cs, set JMÉNO=5.
input-frame = Řádek začíná číslem snímku, třeba „30 key right“, ne „{ $found }“.
input-event = „{ $found }“ není událost. Napiš key, down, up, type, move, press, release, click, answer nebo end.
input-key = „{ $found }“ není klávesa. Napiš jedno písmeno či číslici, nebo left, right, up, down, enter, space, escape či backspace.
input-point = Za „{ $event }“ patří dvě celá čísla, třeba „{ $event } 120 45“, každé nejvýš { $limit } od nuly.
input-answer = Za „answer“ patří políčko, třeba „answer h11“.

glossary-line = Napiš původní znění, potom => a potom překlad.
exercise-native = Úloha „{ $id }“ je napsaná v Rustu, a tak nemá skript.
input-too-many = Soubor se vstupem smí mít nejvýš { $limit } událostí. Stisk a puštění jsou dvě.
film-too-large = GIF smí mít nejvýš { $megabytes } MB a tenhle to překročí ve snímku { $frame }. Ulož kratší běh.
sound-unreadable = Tenhle zvuk se nedá přečíst. Ulož ho jako WAV nebo Ogg Vorbis.
sound-too-long = Tenhle zvuk je moc dlouhý. Může mít nejvýše { $seconds } s.
scene-size = Scéna má nejméně { $columns } sloupců a { $rows } řádků, nejvýše { $longest } jedněch i druhých a nejvýše { $most } políček.
file-too-many-attached = Zvuky a soubory jednoho programu mohou mít dohromady { $megabytes } MB.
bank-title-23 = Vesmír
bank-title-24 = Plošinovky
bank-title-25 = Moře
bank-title-26 = Pokoje, hudba a had

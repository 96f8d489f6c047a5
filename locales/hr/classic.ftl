# Messages about the files of the 1997 Baltík.

classic-not-bank = Ovo nije banka Baltíka iz 1997. Oštećena je ili potječe iz Baltíka 3, čije se datoteke ne mogu čitati. Ako je to slika, daj joj nastavak .bmp ili .png.
classic-not-scene = Ovo nije scena Baltíka iz 1997. Oštećena je ili potječe iz Baltíka 3, čije se datoteke ne mogu čitati.
classic-not-program = Ovo nije program Baltíka iz 1997. ili je oštećen: ne počinje kako treba.
classic-length = Datoteka je oštećena: njezina je duljina u bajtovima { $found }, a treba biti { $wanted }. Ponovno je kopiraj s izvornog mjesta.
classic-item = Banka je oštećena: njezin predmet { $index } nema 39 x 29 piksela.
classic-grid = Scena je oštećena: navodi { $columns } x { $rows } polja umjesto 15 x 10.
classic-baltik-3 = Ovaj program potječe iz Baltíka 3, čije se datoteke ne mogu čitati. Mogu se otvoriti samo programi Baltíka iz 1997.
classic-version = Ovaj program ima nepoznatu inačicu { $found }. Može se čitati samo inačica 1, ona Baltíka iz 1997.
classic-too-many-icons = Program je oštećen: navodi da ima { $found } { $found ->
        [one] ikonu
        [few] ikone
       *[other] ikona
    }, a smije ih imati najviše { $limit }.
classic-too-deep = Program ima previše blokova jedan u drugome. Format ih dopušta najviše { $limit }.
classic-unread = Datoteka se nastavlja i nakon posljednje ikone. Izostavljeni bajtovi: { $count }.
classic-unknown-icon = Ikona { $code } nije ni naredba ni predmet, pa je datoteka možda oštećena. Takve se ikone izostavljaju.
classic-no-scene = Scene { $file } nema pokraj programa, pa se umjesto nje pozornica briše.
classic-recoloured = Stara banka ima samo 16 boja i nema poluprozirnih piksela. Promijenjeni predmeti: { $count }.
classic-flattened = Stara scena ima samo jedan predmet u polju. Polja u kojima je ostao samo gornji: { $count }.
parameter-program = PROGRAM
help-classic = Nastavlja kao program Baltíka iz 1997. s tim imenom: s njegovim bankama, a scena ostavlja Baltíka gdje stoji.
classic-no-banks = Pokraj programa nema nijedne banke poput { $name }.B01, pa ima ugrađene slike. Kopiraj njegove banke ovamo.
classic-edited = Ovaj je stari program već mijenjan, pa je otvoren izmijenjeni, { $file }. Izvorni je ostao kakav je bio.

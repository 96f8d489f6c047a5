# Messages about the files of the 1997 Baltík.

classic-not-bank = Toto nie je banka Baltíka z roku 1997. Je poškodená, alebo pochádza z Baltíka 3, ktorého súbory sa nedajú čítať. Ak je to obrázok, daj mu príponu .bmp alebo .png.
classic-not-scene = Toto nie je scéna Baltíka z roku 1997. Je poškodená, alebo pochádza z Baltíka 3, ktorého súbory sa nedajú čítať.
classic-not-program = Toto nie je program Baltíka z roku 1997, alebo je poškodený: nezačína sa tak, ako má.
classic-length = Súbor je poškodený: jeho dĺžka v bajtoch je { $found }, ale má byť { $wanted }. Skopíruj ho znova z pôvodného miesta.
classic-item = Banka je poškodená: jej predmet { $index } nemá 39 x 29 bodov.
classic-grid = Scéna je poškodená: uvádza { $columns } x { $rows } políčok namiesto 15 x 10.
classic-baltik-3 = Tento program pochádza z Baltíka 3, ktorého súbory sa nedajú čítať. Otvoriť sa dajú len programy Baltíka z roku 1997.
classic-version = Tento program má neznámu verziu { $found }. Čítať sa dá len verzia 1, teda Baltík z roku 1997.
classic-too-many-icons = Program je poškodený: uvádza { $found } ikon, ale môže ich mať najviac { $limit }.
classic-too-deep = V programe je do seba vnorených viac ako { $limit } blokov, a to formát nedovoľuje.
classic-unread = Súbor pokračuje aj za poslednou ikonou. Vynechané bajty: { $count }.
classic-unknown-icon = Ikona { $code } nie je príkaz ani predmet, takže súbor môže byť poškodený. Také ikony sa vynechávajú.
classic-no-scene = Scéna { $file } pri programe chýba, a tak sa namiesto jej načítania všetko zmaže.
classic-recoloured = Stará banka má len 16 farieb a žiadne polopriehľadné body. Zmenené predmety: { $count }.
classic-flattened = Stará scéna má v políčku len jeden predmet. Políčka, kde zostal len vrchný: { $count }.
parameter-program = PROGRAM
help-classic = Pokračuje ako program Baltíka z roku 1997 s týmto názvom: použije jeho banky a pri načítaní scény Baltík zostane tam, kde stojí.
classic-no-banks = Pri programe nie je žiadna banka ako { $name }.B01, a tak má vstavané obrázky. Skopíruj jeho banky sem.
classic-edited = Tento starý program už niekto upravil, a tak sa otvoril ten upravený, { $file }. Pôvodný zostal, ako bol.

# Messages about the files of the 1997 Baltík.

classic-not-bank = Toto není banka Baltíka z roku 1997. Je poškozená, nebo pochází z Baltíka 3, jehož soubory číst nejde. Pokud je to obrázek, dej mu koncovku .bmp nebo .png.
classic-not-scene = Toto není scéna Baltíka z roku 1997. Je poškozená, nebo pochází z Baltíka 3, jehož soubory číst nejde.
classic-not-program = Toto není program Baltíka z roku 1997, nebo je poškozený: nezačíná tak, jak má.
classic-length = Soubor je poškozený: jeho délka v bajtech je { $found }, ale má být { $wanted }. Zkopíruj ho znovu z původního místa.
classic-item = Banka je poškozená: její předmět { $index } nemá 39 x 29 bodů.
classic-grid = Scéna je poškozená: uvádí { $columns } x { $rows } políček místo 15 x 10.
classic-baltik-3 = Tento program pochází z Baltíka 3, jehož soubory číst nejde. Otevřít lze jen programy Baltíka z roku 1997.
classic-version = Tento program má neznámou verzi { $found }. Číst lze jen verzi 1, tedy Baltíka z roku 1997.
classic-too-many-icons = Program je poškozený: uvádí { $found } ikon, ale může jich mít nejvýše { $limit }.
classic-too-deep = Program má v sobě vnořeno více než { $limit } bloků, a to formát nedovoluje.
classic-unread = Soubor pokračuje i za poslední ikonou. Vynechané bajty: { $count }.
classic-unknown-icon = Ikona { $code } není příkaz ani předmět, takže soubor může být poškozený. Takové ikony se vynechávají.
classic-no-scene = Scéna { $file } u programu chybí, a tak se místo jejího načtení jen smaže obrazovka.
classic-recoloured = Stará banka má jen 16 barev a žádné poloprůhledné body. Změněné předměty: { $count }.
classic-flattened = Stará scéna má v políčku jen jeden předmět. Políčka, kde zůstal jen vrchní: { $count }.
parameter-program = PROGRAM
help-classic = Pokračuje jako program Baltíka z roku 1997 s tímto jménem: s jeho bankami, a scéna nechá Baltíka stát, kde je.
classic-no-banks = U programu není žádná banka jako { $name }.B01, a tak má vestavěné obrázky. Zkopíruj jeho banky sem.
classic-edited = Tento starý program už někdo upravil, a tak se otevřel ten upravený, { $file }. Původní zůstal, jak byl.

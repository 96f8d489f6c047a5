# The command line: help, and what is wrong with a call.

cli-usage = Použitie
cli-commands = Príkazy
cli-arguments = Argumenty
cli-options = Voľby
cli-baltik = Baltík: programovanie pre deti. Bez príkazu otvorí úvodné okno alebo zadaný súbor.
cli-lang = Jazyk hlásení; predvolene jazyk systému
cli-help = Ukáže tento návod
cli-version = Ukáže verziu

cli-list = Vypíše úlohy
cli-run = Spustí úlohu alebo program
cli-check = Nájde chyby v programe bez jeho spustenia
cli-translate = Vypíše program v inom jazyku
cli-format = Vypíše program úhľadne odsadený
cli-words = Vypíše prehľad príkazov
cli-program = Súbor .bal, projekt v .zip, starý súbor .bpr alebo označenie úlohy
cli-to = Jazyk, do ktorého sa prekladá

cli-headless = Beží bez okna a bez čakania
cli-seed = Semienko, teda počiatočná hodnota náhodných čísel; bez okna 0
cli-input = Berie klávesy a myš zo súboru so vstupom
cli-record = Uloží klávesy a myš ako súbor so vstupom
cli-frames = Skončí po zadanom počte snímok; bez okna po 36000
cli-paused = Otvorí okno s pozastaveným programom
cli-state = Vypíše konečný stav ako JSON a nič iné
cli-screenshot = Uloží posledný obrázok
cli-gif = Uloží celý beh ako animáciu
cli-bank-option = Použije obrázok alebo starú banku ako banku N
cli-set = Dá konštante programu inú hodnotu

cli-bank = Vypisuje, ukazuje a prevádza banky predmetov
cli-bank-list = Vypíše vstavané banky
cli-bank-show = Urobí očíslovaný prehľad predmetov banky na vytlačenie
cli-bank-convert = Uloží banku či scénu v inom formáte alebo vstavanú banku ako súbor na úpravy
cli-bank-source = Číslo vstavanej banky alebo súbor s bankou
cli-bank-sheet = Kam prehľad uložiť
cli-bank-number = Očísluje predmety ako v banke N
cli-bank-out = Nový súbor: banka ako .png, .bmp alebo stará .B00 až .C99; scéna ako .scene alebo stará .BSC, .S00 až .S99
cli-bank-count = { $count } { $count ->
        [one] predmet
        [few] predmety
       *[other] predmetov
    }
cli-bank-heading = Banka { $bank }: { $title }
cli-bank-range = Banky majú čísla od 0 do { $last }.
cli-bank-ending = Baltík nevie určiť formát súboru { $file }. Banke daj príponu .png alebo .bmp, starej banke príponu s jej číslom, napríklad .B01. Scéne daj príponu .scene alebo .BSC.
cli-no-bank = Vstavaná banka { $bank } neexistuje. Všetky ukáže „baltik bank list“.

cli-wanted-language = cs, sk, hr alebo en
cli-wanted-bank = číslo od 0 do 199, = a súbor, napríklad 30=draky.png
cli-wanted-setting = meno, = a hodnota, napríklad D1=500
cli-wrong-value = Hodnota „{ $value }“ sa nehodí pre { $argument }. Patrí tam { $wanted }.
cli-no-value = { $argument } potrebuje hodnotu.
cli-missing = Chýba toto: { $argument }.
cli-missing-command = Vyber jeden z týchto príkazov: { $commands }.
cli-unknown-command = Príkaz „{ $command }“ neexistuje.
cli-unknown = „{ $argument }“ sem nepatrí.
cli-wrong = Argumenty sa k sebe nehodia. { $argument }
cli-suggest = { $problem } Nemá to byť „{ $nearest }“?
cli-see-help = { $problem } Poradí „{ $command } --help“.

cli-no-target = Úloha ani súbor „{ $target }“ tu nie je. Úlohy ukáže „baltik list“.
cli-same-file = Súbor { $file } by sa prepísal. Vyber pre výsledok iný názov.
cli-changed-file = Súbor „{ $file }“ sa od vytvorenia záznamu zmenil, takže beh môže byť iný.
cli-untranslatable = Program sa nedá preložiť bez zmeny významu. Premenuj premenné, ktoré sa píšu ako kľúčové slová.
cli-checked = { $file }: { $warnings ->
        [0] bez chýb
        [one] bez chýb, { $warnings } upozornenie
        [few] bez chýb, { $warnings } upozornenia
       *[other] bez chýb, { $warnings } upozornení
    }
cli-saved = Uložené: { $file }
cli-output = Výstup sa nepodarilo zapísať: { $cause }
cli-wanted-picture = názov s príponou .png, .bmp alebo .jpg
cli-wanted-gif = názov s príponou .gif, pretože sa ukladá GIF
cli-wanted-csv = názov s príponou .csv; taký súbor otvorí aj Excel
cli-wanted-html = názov s príponou .html, pretože sa ukladá webová stránka
cli-wanted-text = názov textového súboru, napríklad s príponou .txt
cli-standard-input = štandardný vstup
cli-cut-short = Program po { $frames } { $frames ->
        [one] snímke
       *[other] snímkach
    } ešte bežal. Počet snímok zvýšiš voľbou --frames.
cli-starved = Program čaká na kláves alebo myš. Zadaj ich voľbou --input.
cli-export = Uloží projekt ako jednu webovú stránku, ktorá ho prehrá, alebo ako jeden zip
cli-export-output = Stránka alebo zip, ktorý sa zapíše
cli-export-ending = Názov musí mať príponu .html alebo .zip.
cli-bank-cut = Rozstrihá obrázok PNG, BMP, JPEG, GIF alebo WebP na predmety alebo urobí predmet z každej snímky animácie
cli-bank-tile = Urobí predmet z každej dlaždice tejto veľkosti, napríklad 32x32
cli-bank-margin = Počet bodov okolo všetkých dlaždíc
cli-bank-spacing = Počet bodov medzi dvoma dlaždicami
cli-wanted-pixels = počet bodov
cli-wanted-tile = šírka a výška, napríklad 32x32
cli-bank-looks-tiled = Obrázok vyzerá ako hárok dlaždíc. Aby bol z každej jeden predmet, pridaj: { $options }
cli-bank-next-taken = Predmety potrebujú viac ako jednu banku, ale „{ $file }“ už existuje. Nič sa neuložilo.
cli-bank-no-next = Predmety by pokračovali do banky { $bank }, ktorá nie je voľná. Začni inou, napríklad bank30.png.
cli-bank-clear = Spriehľadní farbu okolo postavičiek

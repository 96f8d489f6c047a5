# The command line: help, and what is wrong with a call.

cli-usage = Použití
cli-commands = Příkazy
cli-arguments = Argumenty
cli-options = Volby
cli-baltik = Baltík: programování pro děti. Bez příkazu otevře úvodní okno, nebo zadaný soubor.
cli-lang = Jazyk hlášení; jinak jazyk systému
cli-help = Ukáže tuto nápovědu
cli-version = Ukáže verzi

cli-list = Vypíše úlohy
cli-run = Spustí úlohu nebo program
cli-check = Najde chyby v programu, aniž ho spustí
cli-translate = Vypíše program přeložený do jiného jazyka
cli-format = Vypíše program úhledně odsazený
cli-words = Vypíše přehled příkazů
cli-program = Soubor .bal, projekt v .zip, starý soubor .bpr, nebo označení úlohy
cli-to = Jazyk, do kterého se překládá

cli-headless = Běží bez okna a bez čekání
cli-seed = Semínko náhodných čísel; bez okna 0
cli-input = Bere klávesy a myš ze souboru se vstupem
cli-record = Uloží klávesy a myš jako soubor se vstupem
cli-frames = Zastaví po tolika snímcích; bez okna po 36000
cli-paused = Otevře okno pozastavené
cli-state = Vypíše konečný stav jako JSON a nic jiného
cli-screenshot = Uloží poslední obrázek
cli-gif = Uloží celý běh jako animaci
cli-bank-option = Použije obrázek nebo starou banku jako banku N
cli-set = Dá konstantě programu jinou hodnotu

cli-bank = Vypisuje, ukazuje a převádí banky předmětů
cli-bank-list = Vypíše vestavěné banky
cli-bank-show = Udělá očíslovaný přehled předmětů banky k vytištění
cli-bank-convert = Uloží banku či scénu v jiném formátu, nebo vestavěnou banku jako soubor k úpravám
cli-bank-source = Číslo vestavěné banky, nebo soubor s bankou
cli-bank-sheet = Kam přehled uložit
cli-bank-number = Očísluje předměty jako v bance N
cli-bank-out = Nový soubor: banka jako .png, .bmp nebo stará .B00 až .C99; scéna jako .scene nebo stará .BSC, .S00 až .S99
cli-bank-count = { $count } { $count ->
        [one] předmět
        [few] předměty
       *[other] předmětů
    }
cli-bank-heading = Banka { $bank }: { $title }
cli-bank-range = Banky mají čísla od 0 do { $last }.
cli-bank-ending = Baltík nepozná formát souboru { $file }. Název banky musí končit na .png nebo .bmp, u staré banky jejím číslem, třeba .B01. Název scény musí končit na .scene nebo .BSC.
cli-no-bank = Vestavěná banka { $bank } neexistuje. Všechny ukáže „baltik bank list“.

cli-wanted-language = cs, sk, hr nebo en
cli-wanted-bank = číslo od 0 do 199, = a soubor, třeba 30=draci.png
cli-wanted-setting = jméno, = a hodnota, třeba D1=500
cli-wrong-value = „{ $value }“ se k { $argument } nehodí. Patří tam { $wanted }.
cli-no-value = { $argument } potřebuje hodnotu.
cli-missing = Chybí tohle: { $argument }.
cli-missing-command = Vyber jeden z těchto příkazů: { $commands }.
cli-unknown-command = Příkaz „{ $command }“ neexistuje.
cli-unknown = „{ $argument }“ sem nepatří.
cli-wrong = Argumenty se k sobě nehodí. { $argument }
cli-suggest = { $problem } Nemá to být „{ $nearest }“?
cli-see-help = { $problem } Poradí „{ $command } --help“.

cli-no-target = Úloha ani soubor „{ $target }“ tu není. Úlohy ukáže „baltik list“.
cli-same-file = Soubor { $file } by se přepsal. Vyber pro výsledek jiný název.
cli-changed-file = Soubor „{ $file }“ se od pořízení záznamu změnil, takže běh může být jiný.
cli-untranslatable = Program nejde přeložit, aniž by se změnil jeho význam. Přejmenuj proměnné, které se píšou jako klíčová slova.
cli-checked = { $file }: { $warnings ->
        [0] bez chyb
       *[other] bez chyb, { $warnings } upozornění
    }
cli-saved = Uloženo: { $file }
cli-output = Výstup se nepodařilo zapsat: { $cause }
cli-wanted-picture = název s koncovkou .png, .bmp nebo .jpg
cli-wanted-gif = název s koncovkou .gif, protože se ukládá GIF
cli-wanted-csv = název s koncovkou .csv, který otevře i Excel
cli-wanted-html = název s koncovkou .html, protože se ukládá webová stránka
cli-wanted-text = název textového souboru, třeba s koncovkou .txt
cli-standard-input = standardní vstup
cli-cut-short = Program ještě běžel, když došly snímky ({ $frames }). Přidej další volbou --frames.
cli-starved = Program čeká na klávesu nebo myš. Zadej je volbou --input.
cli-export = Uloží projekt jako jednu webovou stránku, která ho přehraje, nebo jako jeden zip
cli-export-output = Stránka nebo zip, který se zapíše
cli-export-ending = Název musí končit na .html nebo .zip.
cli-bank-cut = Rozstříhá obrázek PNG, BMP, JPEG, GIF nebo WebP na předměty, nebo udělá předmět z každého snímku animace
cli-bank-tile = Udělá předmět z každé dlaždice této velikosti, třeba 32x32
cli-bank-margin = Počet bodů okolo všech dlaždic
cli-bank-spacing = Počet bodů mezi dvěma dlaždicemi
cli-wanted-pixels = počet bodů
cli-wanted-tile = šířka a výška, třeba 32x32
cli-bank-looks-tiled = Obrázek vypadá jako arch dlaždic. Aby byl z každé jeden předmět, přidej: { $options }
cli-bank-next-taken = Předměty potřebují víc než jednu banku, ale „{ $file }“ už existuje. Nic se neuložilo.
cli-bank-no-next = Předměty by pokračovaly do banky { $bank }, která není volná. Začni jinou, třeba bank30.png.
cli-bank-clear = Zprůhlední barvu okolo postaviček

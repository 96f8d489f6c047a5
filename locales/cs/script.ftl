# Errors and warnings about programs. A child of nine reads these: say what is wrong and what to do.

report-error = chyba
report-warning = upozornění
report-write = napiš
report-or = nebo
report-delete = Smaž tenhle řádek.
report-called = v pomocníkovi „{ $helper }“, zavolaném na řádku { $line }{ $times ->
        [1] { "" }
       *[other] { " " }({ $times }krát)
    }
report-more-calls = další volání: { $count }

## Pieces of other messages: what should come here.

wanted-name = jméno
wanted-value = hodnota, třeba číslo
wanted-word = „{ $word }“

## Mistakes in writing.

syntax-too-long = Program je moc dlouhý. Může mít nejvýše { $megabytes } MB a { $lines } řádků.
syntax-too-deep = Tohle je vnořené moc hluboko. Úrovní může být nejvýše { $limit }. Rozděl to na menší části.
syntax-stray-character = Znak „{ $character }“ ({ $code }) sem nepatří. Smaž ho, nebo ho dej do textu v uvozovkách.
syntax-use-instead = Baltík tu „{ $found }“ nezná. Napiš místo toho „{ $instead }“.
syntax-leave-out = Na konec řádku se „{ $found }“ nepíše. Smaž to.
syntax-unclosed-text = Tenhle text nemá konec. Napiš za něj uvozovky ".
syntax-huge-number = Tohle číslo je na Baltíka moc velké.
syntax-decimal-comma = Desetinné číslo piš s tečkou, ne s čárkou: { $number }
syntax-expected = Sem patří { $wanted }, ale je tu „{ $found }“.
syntax-ends-early = Řádek končí moc brzy. Ještě tu chybí { $wanted }.
syntax-unexpected = Baltík neví, co tu znamená „{ $found }“. Nechybí před tím čárka nebo znaménko? Každý příkaz patří na svůj řádek.
syntax-unclosed = Závorka „{ $opening }“ není zavřená. Doplň „{ $closing }“.
syntax-not-statement = Tohle není příkaz. Řádek začíná příkazem, nebo jménem a znakem =.
syntax-not-assignable = Sem se nedá nic uložit. Vlevo od = napiš jméno.
syntax-keyword-as-helper = Pomocník se nemůže jmenovat „{ $name }“, protože to slovo už znamená něco jiného. Vyber jiné jméno.
syntax-unknown-language = Jazyk „{ $found }“ Baltík nezná. Napiš cs, sk, hr nebo en.
syntax-late-language = „{ $word }“ patří na první řádek programu. Přesuň to tam.
syntax-missing-end = K tomuhle „{ $block }“ chybí „{ $end }“. Napiš „{ $end }“ na řádek za jeho poslední příkaz.
syntax-stray-end = Tenhle „{ $end }“ nemá co ukončit. Smaž ho, nebo hledej chybu na řádku, kde měl jeho blok začít.
syntax-stray-else = Nad „{ $word }“ musí být neukončené „{ $block }“. Neskončilo moc brzy?
syntax-second-else = Po samotném „{ $word }“ už další část být nemůže. Dej tuhle část až na konec.

## Slips that beginners often make.

slip-one-word = Ve jméně nesmí být mezera. Napiš ho jako jedno slovo: { $instead }
slip-space = Před číslem chybí mezera. Napiš „{ $instead }“.
slip-braces = Baltík složené závorky nepoužívá. Blok končí slovem „{ $end }“ na samostatném řádku.
slip-brackets = Tady patří hodnoty pro „{ $name }“ do závorek: { $name }(…)
slip-own-line = „{ $name }“ je další příkaz. Dej ho na samostatný řádek.
slip-quotes = Text patří do uvozovek: "{ $text }"
slip-no-quotes = Tady napiš { $name } bez uvozovek.
slip-key-name = Jméno klávesy patří do uvozovek: "{ $name }"
slip-usage = „{ $name }“ je příkaz, a tak se před něj tečka nepíše. Piš to takhle: { $usage }
slip-direction = Sem patří { $wanted }. Když se má Baltík otočit do strany, napiš jen poslední slovo.
slip-divides = Znaky // začínají poznámku, takže by se zbytek řádku vynechal. Když chceš dělit a zbytek zahodit, napiš „{ $div }“. Je-li to poznámka, začni ji znakem #.
slip-not-needed = Baltík žádné „{ $found }“ nepotřebuje.
slip-no-declaration = Proměnná se nemusí předem ohlašovat. Vznikne, když poprvé dostane hodnotu pomocí =.
slip-one-variable = Každá proměnná potřebuje svůj řádek.
slip-third-variable = Jeden řádek nastaví jen jednu proměnnou. Chceš-li dvě prohodit, schovej si nejdřív jednu hodnotu do třetí proměnné.
slip-spare-name = pomocná
slip-until = Baltík „{ $found }“ nezná. Začni cyklus slovem „{ $instead }“ a podmínkou, za které má pokračovat.
slip-counting = Cyklus, který počítá, se píše „{ $instead }“. Počítá včetně obou krajních čísel.
slip-body = Tohle patří na dva řádky: příkaz dej na další řádek a blok ukonči slovem „{ $end }“.
slip-indexes = Každé místo patří do vlastních hranatých závorek.
slip-formatted = Baltík f před textem nezná. Texty a hodnoty spoj pomocí +.
slip-answer = „{ $ask }“ vrací odpověď. Ulož si ji do proměnné pomocí =.
slip-apostrophe = Apostrof ukončí tenhle text moc brzy. Dej text do dvojitých uvozovek.
slip-thousands = V čísle nesmí být mezera. Jsou-li to dvě čísla, dej mezi ně čárku.
slip-half-comparison = Na každé straně spojky má být celé porovnání. Napiš znovu, co se porovnává.
slip-times = Pro násobení napiš *.
slip-line-numbers = Tyhle řádky se zkopírovaly i s čísly řádků. Čísla smaž.

## Mistakes in meaning, found before the program runs.

check-unknown = Baltík nezná „{ $name }“. Zkontroluj, jak se to píše. Proměnná musí nejdřív dostat hodnotu a text patří do uvozovek.
check-misspelt = Baltík nezná „{ $name }“. Nemá to být „{ $nearest }“?
check-other-language = „{ $name }“ je z jiného jazyka než zbytek programu. Napiš místo toho „{ $instead }“.
check-elsewhere = Proměnná „{ $name }“ patří jinému pomocníkovi a zná ji jen on. Má-li být společná, napiš tam před ni „{ $global }“.
check-bare-field = Chceš-li „{ $name }“ tohoto objektu, napiš „{ $instead }“.
check-unknown-type = Žádný druh objektu se nejmenuje „{ $name }“. Nejdřív ho popiš: „{ $object } { $name }“.
check-unknown-member = Objekt nemá nic se jménem „{ $name }“. Přidej to do jeho popisu.
check-twice = Jméno „{ $name }“ už je obsazené. Vyber jiné.
check-constant = „{ $name }“ je konstanta, a tak nemůže dostat novou hodnotu. Na to, co se mění, použij proměnnou.
check-argument-count = „{ $name }“ potřebuje { $wanted } { $wanted ->
        [one] hodnotu
        [few] hodnoty
       *[other] hodnot
    }, ale dostává { $given }.
check-usage = „{ $name }“ nemůže dostat { $given } { $given ->
        [one] hodnotu
        [few] hodnoty
       *[other] hodnot
    }. Piš to takhle: { $usage }
check-no-value = „{ $name }“ něco dělá, ale nevrací žádnou hodnotu. Dej to na samostatný řádek.
check-needs-new = Chceš-li vytvořit objekt, napiš „{ $instead }“.
check-unused-value = „{ $name }“ jen vrací hodnotu, se kterou se nic nestane. Ulož ji pomocí =, nebo ji ukaž příkazem „{ $print }“.
check-bare-item = „{ $name }“ je předmět. Chceš-li ho vyčarovat, napiš „{ $conjure } { $name }“.
check-not-callable = „{ $name }“ není příkaz ani pomocník. Nechybí za tím = nebo jiné znaménko?
check-outside-loop = „{ $word }“ funguje jen uvnitř cyklu.
check-outside-helper = „{ $word }“ funguje jen uvnitř pomocníka.
check-outside-object = „{ $word }“ funguje jen v pomocníkovi, který patří objektu.
check-not-at-top = „{ $word }“ nemůže být uvnitř jiného bloku. Přesuň to ven.
check-inside-object = V objektu jsou jen jeho hodnoty, třeba „x = 0“, a jeho pomocníci. Přesuň tenhle řádek do pomocníka.
check-never-returns = Pomocník „{ $name }“ nevrací žádnou hodnotu. Přidej do něj „{ $word }“ a hodnotu.
check-lost-result = Hodnota tohoto volání se ztratí, a tak pomocník nic nevrátí. Napiš před něj „{ $word }“.
check-hides = Tvoje „{ $name }“ zakrývá Baltíkovo vlastní „{ $name }“. Jestli myslíš příkaz, napiš ho bez =. Jinak vyber jiné jméno.
check-calls-itself = Tvůj pomocník „{ $name }“ zakrývá Baltíkovo vlastní „{ $name }“, a tak volá sám sebe. Dej mu jiné jméno.
check-scratch = Tohle přepíše proměnnou „{ $name }“ celého programu. Má-li mít pomocník svou vlastní, napiš „{ $local }“. Má-li být společná, napiš „{ $global }“.
check-two-spellings = „{ $name }“ a „{ $first }“ jsou jedno jméno, protože na velkých písmenech, háčcích a čárkách nezáleží. Jedno přejmenuj, nebo piš obě stejně.
check-never-equal = „{ $name }“ nikdy nebude { $found }. Je to { $wanted }.
check-bare-time = Čas bez jednotky je v milisekundách a { $time } ms není ani vidět. Připiš s pro sekundy, nebo ms.
check-random-decimal = „{ $name }“ vrací jen celá čísla. Chceš-li desetinné, vylosuj větší číslo a vyděl ho.
check-no-pass = Tenhle cyklus počítá opačným směrem, než je jeho poslední číslo, a tak by vůbec neproběhl. Počítej „{ $instead }“.
check-chain = Druhé = porovnává, takže by se uložila pravda, nebo nepravda. Nastav každou proměnnou na samostatném řádku, nebo dej porovnání do závorek.
check-no-picture = Předmět { $item } nemá obrázek, takže nebude nic vidět. Zkontroluj jeho číslo.
check-scene-without-picture = Předmět { $item } v téhle scéně nemá obrázek, takže nebude vidět.
check-empty-bank = Banka { $bank } neexistuje, takže nebude nic vidět.

set-unknown = Program nemá konstantu „{ $name }“. Má tyto: { $known }
set-no-constants = Program nemá žádné konstanty, a tak „{ $name }“ nejde nastavit.
set-value = Konstanta „{ $name }“ musí být { $wanted }, ne „{ $found }“.

## Pieces of other messages: what a value is. Each is in the nominative.

found-word = „{ $value }“
found-number = číslo { $value }
found-key = klávesa „{ $value }“
found-text = text "{ $value }"
found-object = objekt { $value }
found-list = seznam
found-colour = barva
found-stopwatch = časomíra (stopky)
found-turtle = želva
found-group = skupina želv

## Pieces of other messages: what a value should be. Each is in the nominative.

kind-number = číslo
kind-not-negative = číslo 0 nebo větší
kind-whole = celé číslo
kind-count = celé číslo 0 nebo větší
kind-between = celé číslo od { $low } do { $high }
kind-truth = pravda, nebo nepravda
kind-item = předmět: jeho jméno, nebo číslo od 1 do 150, od 1001 do 1150 a tak dále
kind-item-name = předmět
kind-speed = celé číslo od 0 do 9, nebo „{ $words }“
kind-repeats = celé číslo 1 nebo větší, nebo „{ $words }“
kind-facing = směr ({ $words })
kind-colour = barva ({ $words }…)
kind-key = jméno klávesy v uvozovkách (písmeno, číslice, { $words })
kind-text = text v uvozovkách
kind-list = seznam
kind-list-or-text = seznam nebo text
kind-points = seznam bodů, třeba [[0, 0], [50, 20]]
kind-stopwatch = časomíra (stopky)
kind-turtle = želva
kind-group = skupina želv
kind-turtles = želva nebo skupina želv

## Errors while the program runs.

run-failed = { $reason }
run-unset = Proměnná „{ $name }“ ještě nemá hodnotu. Nastav ji pomocí = dřív, než přijde na řadu tenhle řádek.
run-operands = „{ $operator }“ nefunguje s touhle dvojicí: { $left } a { $right }.
run-unordered = Baltík nepozná, co je větší: { $left }, nebo { $right }.
run-text-for-number = Sem patří číslo, ale tohle je { $found }. Převeď ho na číslo pomocí { $convert }(…).
run-add-or-join = Má se { $found } přičíst, nebo připojit? Pro sčítání čísel napiš { $add }(…), pro spojování textů { $join }(…).
run-adds-to-list = Pomocí + se hodnota do seznamu nepřidá. Použij „{ $append }“.
run-not-number = Sem patří číslo, ale tohle je { $found }.
run-not-whole = Sem patří celé číslo, ale tohle je { $found }.
run-not-condition = Podmínka je pravda, nebo nepravda, ale tohle je { $found }. S něčím to porovnej, třeba x = 1.
run-division-by-zero = Nulou se dělit nedá.
run-overflow = Výsledek je na Baltíka moc velký.
run-no-result = „{ $command }“ nemá pro tahle čísla výsledek.
run-zero-stride = Cyklus, který počítá po 0, by nikam nedošel. Počítej po jiném čísle.
run-not-sequence = Sem patří seznam nebo text, ale tohle je { $found }.
run-not-changeable = Měnit se dají jen prvky seznamu, ale tohle je { $found }.
run-index = Místo { $index } tu není. Místa mají čísla od 0 do { $last }.
run-negative-index = Místo { $index } tu není. Místa mají čísla od 0 a poslední je { $length }(…) - 1.
run-empty = Není co vzít: je to prázdné.
run-not-object = „{ $member }“ může mít jen objekt, ale tohle je { $found }.
run-no-member = Objekt { $class } nemá nic se jménem „{ $member }“.
run-not-field = „{ $member }“ je pomocník, a tak nemůže dostat novou hodnotu.
run-not-method = „{ $member }“ je hodnota, ne pomocník, a tak se nedá zavolat.
run-argument = V příkazu „{ $command }“ musí být { $parameter } { $wanted }, ale tohle je { $found }.
run-no-scene = Scéna „{ $name }“ tu není. Její soubor (.scene, nebo starý, třeba .S01) patří do složky programu.
run-wrong-scene = Tahle scéna se nedá načíst. { $problem }
run-no-sprite = Figurka { $number } ještě není. Nejdřív ji vytvoř příkazem „{ $command }“.
run-past-bank = Tolik obrázků ({ $count }) od předmětu { $first } do konce banky nezbývá.
run-too-many-turtles = Další želvy se už nevejdou. Může jich být nejvýše { $limit } a skupin také tolik.
run-too-many-calls = Pomocníci už jsou do sebe vnoření { $limit }krát. Nevolá některý pořád dokola sám sebe?
run-too-much-memory = Hodnoty programu zaplnily celou jeho paměť, { $megabytes } MB. Neroste nějaký seznam nebo text donekonečna?
run-too-much-work = Tolik práce Baltík najednou nezvládne: nejvýše { $limit } kroků. Použij kratší seznamy nebo texty.
run-too-much-printed = Program toho vypsal moc. Smí nejvýše { $lines } řádků nebo { $megabytes } MB. Nevypisuje v nekonečném cyklu?
run-type-a-number = To není číslo. Zkus to znovu.
tune-note = „{ $found }“ není nota. Piš C, D, E, F, G, A nebo H, třeba C4 nebo Fis5, a pro pomlku napiš pomlčku.
tune-length = „{ $found }“ nemá správnou délku. Za dvojtečku patří 1/64 až 64 dob, třeba C:2 nebo C:1/2.
tune-too-long = Melodie může mít nejvýše { $notes } not a najednou jich smí znít { $together }.
use-missing = V projektu není soubor „{ $name }“ s koncovkou .bal.
use-too-much = Program může použít nejvýše { $limit } souborů, dohromady { $megabytes } MB.
use-circle = Soubor „{ $name }“ používá sám sebe, možná přes jiný soubor. Co potřebují oba, přesuň do třetího.
use-not-run = Tenhle řádek by změnil „{ $name }“, ale příkazy použitého souboru se neprovádějí. Dej ho do pomocníka a toho zavolej.
check-unheard = Na zprávu „{ $name }“ nic nečeká. Nemá to být „{ $nearest }“?
check-sprite-number = Číslo figurky musí být od 1 do { $limit }.
run-too-many-sprites = Figurek může být najednou nejvýše { $limit }. Odstraň ty, které už nejsou potřeba.
run-removed-sprite = Figurka { $number } už byla odstraněna. Než ji použiješ, ověř si to pomocí „{ $test }“.
run-too-many-tasks = Najednou běží víc než { $limit } skriptů. Nespouští je nějaký cyklus bez konce?
run-event = V téhle události má být { $wanted }, ale tohle je { $found }.
run-no-key = Tenhle klíč v tabulce není: { $key }. Nejdřív si to ověř pomocí „{ $test }“.
run-not-key = Klíč tabulky je text nebo číslo, ale tohle je { $found }.
run-no-sound = Zvuk „{ $name }“ tu není. Přidej do projektu jeho soubor WAV nebo Ogg, nebo si vyber: { $known }.
run-no-file = V projektu není textový soubor „{ $name }“. Zkontroluj, jak se píše. Jméno, které program skládá, se najde jen tehdy, když je až na číslo na konci napsané v uvozovkách.
run-unreadable = { $problem }
run-not-rememberable = Program si umí zapamatovat jen čísla, texty, pravdu a nepravdu a jejich seznamy a tabulky, ale tohle je { $found }.
run-too-much-remembered = Projekt si může pamatovat nejvýše { $kilobytes } kB.
found-table = tabulka
kind-table = tabulka
kind-instrument = jméno nástroje v uvozovkách ({ $words })
kind-sprite = figurka, nebo číslo od 1 do { $high }
kind-sprites = figurka nebo seznam figurek
kind-items = předmět nebo seznam předmětů
wanted-helper = volání pomocníka
wanted-file = jméno souboru v uvozovkách
wanted-event = událost, třeba klávesa, kliknutí nebo zpráva
check-needs-quotes = „{ $name }“ je tady jméno, a tak patří do uvozovek.
check-item-as-sprite = „{ $name }“ je obrázek, ne figurka. Figurku vytvoř příkazem „{ $command }“, ulož ji do proměnné a tu použij tady.
check-named-after-item = „{ $name }“ je jméno obrázku, a tak se proměnná musí jmenovat jinak.

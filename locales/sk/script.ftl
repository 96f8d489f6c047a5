# Errors and warnings about programs. A child of nine reads these: say what is wrong and what to do.

report-error = chyba
report-warning = upozornenie
report-write = napíš
report-or = alebo
report-delete = Zmaž tento riadok.
report-called = v pomocníkovi „{ $helper }“, zavolanom v riadku { $line }{ $times ->
        [1] { "" }
       *[other] { " " }({ $times }-krát)
    }
report-more-calls = ďalšie volania: { $count }

## Pieces of other messages: what should come here.

wanted-name = meno
wanted-value = hodnota, napríklad číslo
wanted-word = „{ $word }“

## Mistakes in writing.

syntax-too-long = Program je príliš dlhý. Môže mať najviac { $megabytes } MB a { $lines } riadkov.
syntax-too-deep = Toto je vnorené príliš hlboko. Úrovní môže byť najviac { $limit }. Rozdeľ to na menšie časti.
syntax-stray-character = Znak „{ $character }“ ({ $code }) sem nepatrí. Zmaž ho alebo ho daj do textu v úvodzovkách.
syntax-use-instead = Baltík tu „{ $found }“ nepozná. Napíš namiesto toho „{ $instead }“.
syntax-leave-out = Na koniec riadka sa „{ $found }“ nepíše. Zmaž to.
syntax-unclosed-text = Tento text nemá koniec. Napíš zaň úvodzovky ".
syntax-huge-number = Toto číslo je na Baltíka príliš veľké.
syntax-decimal-comma = Desatinné číslo píš s bodkou, nie s čiarkou: { $number }
syntax-expected = Sem patrí { $wanted }, ale je tu „{ $found }“.
syntax-ends-early = Riadok sa končí priskoro. Ešte tu chýba { $wanted }.
syntax-unexpected = Baltík nevie, čo tu znamená „{ $found }“. Nechýba pred tým čiarka alebo znamienko? Každý príkaz patrí na svoj riadok.
syntax-unclosed = Zátvorka „{ $opening }“ nie je zatvorená. Doplň „{ $closing }“.
syntax-not-statement = Toto nie je príkaz. Riadok sa začína príkazom alebo menom a znakom =.
syntax-not-assignable = Sem sa nedá nič uložiť. Naľavo od = napíš meno.
syntax-keyword-as-helper = Pomocník sa nemôže volať „{ $name }“, lebo to slovo už niečo znamená. Vyber iné meno.
syntax-unknown-language = Jazyk „{ $found }“ Baltík nepozná. Napíš cs, sk, hr alebo en.
syntax-late-language = „{ $word }“ patrí na prvý riadok programu. Presuň to tam.
syntax-missing-end = K tomuto „{ $block }“ chýba „{ $end }“. Napíš „{ $end }“ na riadok za jeho posledný príkaz.
syntax-stray-end = Tento „{ $end }“ nemá čo ukončiť. Zmaž ho alebo hľadaj chybu v riadku, kde sa mal jeho blok začať.
syntax-stray-else = Nad „{ $word }“ musí byť neukončené „{ $block }“. Neskončilo sa priskoro?
syntax-second-else = Po samotnom „{ $word }“ už ďalšia časť byť nemôže. Daj ho až ako posledné.

## Slips that beginners often make.

slip-one-word = V mene nesmie byť medzera. Napíš ho ako jedno slovo: { $instead }
slip-space = Pred číslom chýba medzera. Napíš „{ $instead }“.
slip-braces = Baltík zložené zátvorky nepoužíva. Blok sa končí slovom „{ $end }“ na samostatnom riadku.
slip-brackets = Tu patria hodnoty pre „{ $name }“ do zátvoriek: { $name }(…)
slip-own-line = „{ $name }“ je ďalší príkaz. Daj ho na samostatný riadok.
slip-quotes = Text patrí do úvodzoviek: "{ $text }"
slip-no-quotes = Tu napíš { $name } bez úvodzoviek.
slip-key-name = Meno klávesu patrí do úvodzoviek: "{ $name }"
slip-usage = „{ $name }“ je príkaz, a tak sa pred neho bodka nepíše. Píš to takto: { $usage }
slip-direction = Sem patrí { $wanted }. Ak sa chceš otočiť do strany, napíš len posledné slovo.
slip-divides = Znakmi // sa začína poznámka, takže by sa zvyšok riadka vynechal. Na celočíselné delenie napíš „{ $div }“. Ak je to poznámka, začni ju znakom #.
slip-not-needed = Baltík žiadne „{ $found }“ nepotrebuje.
slip-no-declaration = Premenná sa nedeklaruje. Vznikne, keď prvýkrát dostane hodnotu pomocou =.
slip-one-variable = Každá premenná potrebuje svoj riadok.
slip-third-variable = Jeden riadok nastaví len jednu premennú. Ak chceš dve vymeniť, odlož si najprv jednu hodnotu do tretej premennej.
slip-spare-name = pomocná
slip-until = Baltík „{ $found }“ nepozná. Začni cyklus slovom „{ $instead }“ a podmienkou, za ktorej má pokračovať.
slip-counting = Cyklus, ktorý počíta, sa píše „{ $instead }“. Počíta aj s oboma krajnými číslami.
slip-body = Toto patrí na dva riadky: príkaz daj na ďalší riadok a blok ukonči slovom „{ $end }“.
slip-indexes = Každé miesto patrí do vlastných hranatých zátvoriek.
slip-formatted = Baltík f pred textom nepozná. Texty a hodnoty spoj pomocou +.
slip-answer = „{ $ask }“ vracia odpoveď ako svoju hodnotu. Ulož si ju do premennej pomocou =.
slip-apostrophe = Apostrof ukončí tento text priskoro. Daj text do dvojitých úvodzoviek.
slip-thousands = V čísle nesmie byť medzera. Ak sú to dve čísla, daj medzi ne čiarku.
slip-half-comparison = Na každej strane spojky má byť celé porovnanie. Napíš znova, čo sa porovnáva.
slip-times = Ak chceš násobiť, napíš *.
slip-line-numbers = Tieto riadky sa skopírovali aj so svojimi číslami. Čísla zmaž.

## Mistakes in meaning, found before the program runs.

check-unknown = Baltík nepozná „{ $name }“. Skontroluj, ako sa to píše. Premenná musí najprv dostať hodnotu a text patrí do úvodzoviek.
check-misspelt = Baltík nepozná „{ $name }“. Nemá to byť „{ $nearest }“?
check-other-language = „{ $name }“ je z iného jazyka ako zvyšok programu. Napíš namiesto toho „{ $instead }“.
check-elsewhere = Premenná „{ $name }“ patrí inému pomocníkovi a pozná ju len on. Ak má byť spoločná, napíš tam pred ňu „{ $global }“.
check-bare-field = Ak chceš „{ $name }“ tohto objektu, napíš „{ $instead }“.
check-unknown-type = Žiadny druh objektu sa nevolá „{ $name }“. Najprv ho opíš: „{ $object } { $name }“.
check-unknown-member = Objekt nemá nič s menom „{ $name }“. Pridaj to do jeho opisu.
check-twice = Meno „{ $name }“ je už obsadené. Vyber iné.
check-constant = „{ $name }“ je konštanta, a tak nemôže dostať novú hodnotu. Na to, čo sa mení, použi premennú.
check-argument-count = „{ $name }“ potrebuje { $wanted } { $wanted ->
        [one] hodnotu
        [few] hodnoty
       *[other] hodnôt
    }, ale dostáva { $given }.
check-usage = „{ $name }“ nemôže dostať { $given } { $given ->
        [one] hodnotu
        [few] hodnoty
       *[other] hodnôt
    }. Píš to takto: { $usage }
check-no-value = „{ $name }“ niečo robí, ale nevracia žiadnu hodnotu. Daj to na samostatný riadok.
check-needs-new = Ak chceš vytvoriť objekt, napíš „{ $instead }“.
check-unused-value = „{ $name }“ len vracia hodnotu, s ktorou sa nič nestane. Ulož ju pomocou = alebo ju ukáž príkazom „{ $print }“.
check-bare-item = „{ $name }“ je predmet. Ak ho chceš vyčarovať, napíš „{ $conjure } { $name }“.
check-not-callable = „{ $name }“ nie je príkaz ani pomocník. Nechýba za tým = alebo iné znamienko?
check-outside-loop = „{ $word }“ funguje len vnútri cyklu.
check-outside-helper = „{ $word }“ funguje len vnútri pomocníka.
check-outside-object = „{ $word }“ funguje len v pomocníkovi, ktorý patrí objektu.
check-not-at-top = „{ $word }“ nemôže byť vnútri iného bloku. Presuň to von.
check-inside-object = V objekte sú len jeho hodnoty, napríklad „x = 0“, a jeho pomocníci. Presuň tento riadok do pomocníka.
check-never-returns = Pomocník „{ $name }“ nevracia žiadnu hodnotu. Pridaj doňho „{ $word }“ a hodnotu.
check-lost-result = Hodnota tohto volania sa stratí, a tak pomocník nič nevráti. Napíš pred neho „{ $word }“.
check-hides = Tvoje „{ $name }“ zakrýva Baltíkovo vlastné „{ $name }“. Ak myslíš príkaz, napíš ho bez =. Inak vyber iné meno.
check-calls-itself = Tvoj pomocník „{ $name }“ zakrýva Baltíkovo vlastné „{ $name }“, a tak volá sám seba. Daj mu iné meno.
check-scratch = Toto prepíše premennú „{ $name }“ celého programu. Ak má mať pomocník svoju vlastnú, napíš „{ $local }“. Ak má byť spoločná, napíš „{ $global }“.
check-two-spellings = „{ $name }“ a „{ $first }“ sú jedno meno, lebo na veľkých písmenách, mäkčeňoch a dĺžňoch nezáleží. Jedno premenuj alebo píš obe rovnako.
check-never-equal = „{ $name }“ nikdy nebude { $found }. Je to { $wanted }.
check-bare-time = Čas bez jednotky je v milisekundách a { $time } ms ani nevidno. Pripíš s pre sekundy alebo ms.
check-random-decimal = „{ $name }“ vracia len celé čísla. Ak chceš desatinné, vyžrebuj väčšie číslo a vydeľ ho.
check-no-pass = Tento cyklus počíta smerom od svojho posledného čísla, a tak by vôbec neprebehol. Počítaj „{ $instead }“.
check-chain = Druhé = porovnáva, takže by sa uložila pravda alebo nepravda. Nastav každú premennú v samostatnom riadku alebo daj porovnanie do zátvoriek.
check-no-picture = Predmet { $item } nemá obrázok, takže nebude nič vidieť. Skontroluj jeho číslo.
check-scene-without-picture = Predmet { $item } v tejto scéne nemá obrázok, takže ho nebude vidieť.
check-empty-bank = Banka { $bank } neexistuje, takže nebude nič vidieť.

set-unknown = Program nemá konštantu „{ $name }“. Má tieto: { $known }
set-no-constants = Program nemá žiadne konštanty, a tak sa „{ $name }“ nedá nastaviť.
set-value = Konštanta „{ $name }“ musí byť { $wanted }, nie „{ $found }“.

## Pieces of other messages: what a value is. Each is in the nominative.

found-word = „{ $value }“
found-number = číslo { $value }
found-key = kláves „{ $value }“
found-text = text "{ $value }"
found-object = objekt { $value }
found-list = zoznam
found-colour = farba
found-stopwatch = časomiera (stopky)
found-turtle = korytnačka
found-group = skupina korytnačiek

## Pieces of other messages: what a value should be. Each is in the nominative.

kind-number = číslo
kind-not-negative = číslo 0 alebo väčšie
kind-whole = celé číslo
kind-count = celé číslo 0 alebo väčšie
kind-between = celé číslo od { $low } do { $high }
kind-truth = pravda alebo nepravda
kind-item = predmet: jeho meno alebo číslo od 1 do 150, od 1001 do 1150 a tak ďalej
kind-item-name = predmet
kind-speed = celé číslo od 0 do 9 alebo „{ $words }“
kind-repeats = celé číslo 1 alebo väčšie, alebo „{ $words }“
kind-facing = smer ({ $words })
kind-colour = farba ({ $words }…)
kind-key = meno klávesu v úvodzovkách (písmeno, číslica, { $words })
kind-text = text v úvodzovkách
kind-list = zoznam
kind-list-or-text = zoznam alebo text
kind-points = zoznam bodov, napríklad [[0, 0], [50, 20]]
kind-stopwatch = časomiera (stopky)
kind-turtle = korytnačka
kind-group = skupina korytnačiek
kind-turtles = korytnačka alebo skupina korytnačiek

## Errors while the program runs.

run-failed = { $reason }
run-unset = Premenná „{ $name }“ ešte nemá hodnotu. Daj jej ju pomocou = skôr, než príde na rad tento riadok.
run-operands = „{ $operator }“ nefunguje s touto dvojicou: { $left } a { $right }.
run-unordered = Baltík nevie určiť, čo je väčšie: { $left }, alebo { $right }.
run-text-for-number = Sem patrí číslo, ale toto je { $found }. Preveď ho na číslo pomocou { $convert }(…).
run-add-or-join = Má sa { $found } pripočítať, alebo pripojiť? Na sčítanie čísel napíš { $add }(…), na spájanie textov { $join }(…).
run-adds-to-list = Pomocou + sa hodnota do zoznamu nepridá. Použi „{ $append }“.
run-not-number = Sem patrí číslo, ale toto je { $found }.
run-not-whole = Sem patrí celé číslo, ale toto je { $found }.
run-not-condition = Podmienka je pravda alebo nepravda, ale toto je { $found }. S niečím to porovnaj, napríklad x = 1.
run-division-by-zero = Nulou sa deliť nedá.
run-overflow = Výsledok je na Baltíka príliš veľký.
run-no-result = „{ $command }“ nemá pre tieto čísla výsledok.
run-zero-stride = Cyklus, ktorý počíta po 0, by nikam nedošiel. Počítaj po inom čísle.
run-not-sequence = Sem patrí zoznam alebo text, ale toto je { $found }.
run-not-changeable = Meniť sa dajú len prvky zoznamu, ale toto je { $found }.
run-index = Miesto { $index } tu nie je. Miesta majú čísla od 0 do { $last }.
run-negative-index = Miesto { $index } tu nie je. Miesta majú čísla od 0 a posledné je { $length }(…) - 1.
run-empty = Nie je čo vziať: je to prázdne.
run-not-object = „{ $member }“ môže mať len objekt, ale toto je { $found }.
run-no-member = Objekt { $class } nemá nič s menom „{ $member }“.
run-not-field = „{ $member }“ je pomocník, a tak nemôže dostať novú hodnotu.
run-not-method = „{ $member }“ je hodnota, nie pomocník, a tak sa nedá zavolať.
run-argument = V príkaze „{ $command }“ patrí na miesto { $parameter } { $wanted }, ale toto je { $found }.
run-no-scene = Scéna „{ $name }“ tu nie je. Jej súbor (.scene alebo starý, napríklad .S01) patrí do priečinka programu.
run-wrong-scene = Táto scéna sa nedá načítať. { $problem }
run-no-sprite = Figúrka { $number } ešte neexistuje. Najprv ju vytvor príkazom „{ $command }“.
run-past-bank = Toľko obrázkov ({ $count }) už od predmetu { $first } do konca jeho banky nie je.
run-too-many-turtles = Ďalšie korytnačky sa už nezmestia. Môže ich byť najviac { $limit } a skupín tiež toľko.
run-too-many-calls = Volania pomocníkov sú do seba vnorené už { $limit }-krát. Nevolá niektorý stále dookola sám seba?
run-too-much-memory = Hodnoty programu zaplnili celú jeho pamäť, { $megabytes } MB. Nerastie nejaký zoznam alebo text donekonečna?
run-too-much-work = Toľko práce Baltík naraz nezvládne: najviac { $limit } krokov. Použi kratšie zoznamy alebo texty.
run-too-much-printed = Program toho vypísal priveľa. Smie najviac { $lines } riadkov alebo { $megabytes } MB. Nevypisuje v nekonečnom cykle?
run-type-a-number = To nie je číslo. Skús to znova.
tune-note = „{ $found }“ nie je nota. Píš C, D, E, F, G, A alebo H, napríklad C4 alebo Fis5, a pomlčku ako pauzu.
tune-length = „{ $found }“ nemá správnu dĺžku. Za dvojbodku patrí 1/64 až 64 dôb, napríklad C:2 alebo C:1/2.
tune-too-long = Melódia môže mať najviac { $notes } nôt a naraz ich smie znieť { $together }.
use-missing = V projekte nie je súbor „{ $name }“ s príponou .bal.
use-too-much = Program môže použiť najviac { $limit } súborov, spolu { $megabytes } MB.
use-circle = Súbor „{ $name }“ používa sám seba, možno cez iný súbor. Čo potrebujú oba, presuň do tretieho.
use-not-run = Tento riadok by zmenil „{ $name }“, ale príkazy použitého súboru sa nevykonávajú. Daj ho do pomocníka a toho zavolaj.
check-unheard = Na správu „{ $name }“ nič nečaká. Nemá to byť „{ $nearest }“?
check-sprite-number = Číslo figúrky musí byť od 1 do { $limit }.
run-too-many-sprites = Figúrok môže byť naraz najviac { $limit }. Odstráň tie, ktoré už netreba.
run-removed-sprite = Figúrka { $number } už bola odstránená. Skôr než ju použiješ, over si to príkazom „{ $test }“.
run-too-many-tasks = Naraz beží viac ako { $limit } skriptov. Nespúšťa ich nejaký cyklus bez konca?
run-event = V tejto udalosti má byť { $wanted }, ale toto je { $found }.
run-no-key = Tento kľúč v tabuľke nie je: { $key }. Najprv si to over príkazom „{ $test }“.
run-not-key = Kľúč tabuľky je text alebo číslo, ale toto je { $found }.
run-no-sound = Zvuk „{ $name }“ tu nie je. Pridaj do projektu jeho súbor WAV alebo Ogg, alebo si vyber: { $known }.
run-no-file = V projekte nie je textový súbor „{ $name }“. Skontroluj, ako sa píše. Ak program názov skladá z častí, musí byť v programe aj celý v úvodzovkách. Chýbať smie len číslo na konci.
run-unreadable = { $problem }
run-not-rememberable = Zapamätať sa dajú len čísla, texty, pravda a nepravda a ich zoznamy a tabuľky, ale toto je { $found }.
run-too-much-remembered = Projekt si môže pamätať najviac { $kilobytes } kB.
found-table = tabuľka
kind-table = tabuľka
kind-instrument = meno nástroja v úvodzovkách ({ $words })
kind-sprite = figúrka alebo číslo od 1 do { $high }
kind-sprites = figúrka alebo zoznam figúrok
kind-items = predmet alebo zoznam predmetov
wanted-helper = volanie pomocníka
wanted-file = názov súboru v úvodzovkách
wanted-event = udalosť, napríklad kláves, kliknutie alebo správa
check-needs-quotes = „{ $name }“ je tu meno, a tak patrí do úvodzoviek.
check-item-as-sprite = „{ $name }“ je obrázok, nie figúrka. Figúrku vytvor príkazom „{ $command }“, ulož ju do premennej a tú použi tu.
check-named-after-item = „{ $name }“ je meno obrázka, a tak sa premenná musí volať inak.

# The text editor.

text-cut = Vystrihnúť
text-copy = Kopírovať
text-paste = Prilepiť
text-select-all = Vybrať všetko
text-comment = Poznámka
text-tidy = Upratať
text-suggest = Poradiť
text-find = Hľadať
text-sign = Napísať tento znak

text-find-what = Hľadať
text-replace-with = Zmeniť na
text-next = Ďalší
text-previous = Predchádzajúci
text-replace = Zmeniť
text-replace-all = Všetky
text-not-found = nenašlo sa
text-replaced = Počet zmenených miest: { $count }.

text-hint = Začni písať príkaz a kláves Tab ho dopíše. Žiarovka ukáže všetko, čo sa sem hodí.
text-no-suggestion = Tu nie je čo poradiť.
text-too-long = To sa nezmestí: program môže mať najviac { $megabytes } MB.
text-not-text = V schránke nie je text, a tak sem nie je čo prilepiť.
text-cannot-tidy = Program sa zatiaľ nedá upratať. Najprv oprav chybu označenú červenou.

text-about-helper = Tvoj vlastný pomocník.
text-about-variable = Tvoje vlastné meno pre hodnotu.
text-about-type = Tvoj vlastný druh objektu.
text-about-item = Predmet číslo { $number }.
text-about-colour = Farba.
text-about-facing = Smer, ktorým sa Baltík môže otočiť.
text-about-value = Hodnota, ktorá má svoje meno.

text-slot-name = MENO
text-slot-condition = PODMIENKA
text-keyword-language = V prvom riadku hovorí, v ktorom jazyku je program napísaný.
text-keyword-repeat = Vykoná príkazy vnútri toľkokrát, koľkokrát povieš.
text-keyword-forever = Vykonáva príkazy vnútri stále dookola, kým ich niečo nepreruší.
text-keyword-while = Opakuje príkazy vnútri, kým podmienka platí.
text-keyword-end = Ukončuje cyklus, podmienku, pomocníka alebo objekt.
text-keyword-if = Vykoná príkazy vnútri, len ak podmienka platí.
text-keyword-else = Čo sa vykoná, keď žiadna podmienka nad ním neplatila.
text-keyword-for = Počíta od jedného čísla do druhého vrátane a pre každé vykoná príkazy vnútri.
text-keyword-in = Vykoná príkazy vnútri pre každý prvok zoznamu.
text-keyword-helper = Vytvorí tvoj vlastný príkaz. Čo potrebuje vedieť, napíš do zátvoriek za jeho meno.
text-keyword-return = Ukončí pomocníka a môže vrátiť výsledok.
text-keyword-break = Hneď ukončí cyklus.
text-keyword-continue = Preskočí zvyšok tohto kola cyklu.
text-keyword-const = Pomenuje hodnotu, ktorá sa nikdy nemení.
text-keyword-local = Vytvorí premennú, ktorú pozná len tento pomocník.
text-keyword-global = Hovorí, že premenná patrí celému programu, takže ju majú všetci pomocníci spoločnú.
text-keyword-object = Opisuje druh objektu: čo si pamätá a akých má pomocníkov.
text-keyword-new = Vytvorí nový objekt daného druhu.
text-keyword-self = Objekt, ktorého pomocník práve beží.
text-keyword-and = Platí, keď platia obe podmienky.
text-keyword-or = Platí, keď platí aspoň jedna z podmienok.
text-keyword-not = Platí, keď podmienka neplatí.
text-keyword-div = Delí a zaokrúhli nadol: 7 div 2 je 3.
text-keyword-mod = Zvyšok po delení: 7 mod 2 je 1.
text-keyword-less_than = Platí, keď je prvé číslo menšie. Je to to isté ako <.
text-keyword-greater_than = Platí, keď je prvé číslo väčšie. Je to to isté ako >.
text-keyword-at_most = Platí, keď je prvé číslo menšie alebo rovnaké. Je to to isté ako <=.
text-keyword-at_least = Platí, keď je prvé číslo väčšie alebo rovnaké. Je to to isté ako >=.
text-keyword-use = Pridá pomocníkov, objekty a konštanty z iného súboru projektu.
text-keyword-when = Vykoná príkazy vnútri vždy, keď sa niečo stane, súbežne so zvyškom programu.
text-keyword-key = Vykoná príkazy vnútri pri každom stlačení klávesu.
text-keyword-click = Vykoná príkazy vnútri pri každom kliknutí na scénu.
text-keyword-clicked = Vykoná príkazy vnútri pri každom kliknutí na figúrku.
text-keyword-message = Vykoná príkazy vnútri vždy, keď niekto vyšle túto správu.
text-keyword-start = Spustí pomocníka súbežne a nečaká naňho.
text-keyword-until = Čaká, kým podmienka nezačne platiť.

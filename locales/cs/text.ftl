# The text editor.

text-cut = Vyjmout
text-copy = Kopírovat
text-paste = Vložit
text-select-all = Vybrat vše
text-comment = Poznámka
text-tidy = Srovnat
text-suggest = Napovědět
text-find = Hledat
text-sign = Napsat tento znak

text-find-what = Hledat
text-replace-with = Změnit na
text-next = Další
text-previous = Předchozí
text-replace = Změnit
text-replace-all = Všechny
text-not-found = nenalezeno
text-replaced = Počet změněných míst: { $count }.

text-hint = Začni psát příkaz a klávesa Tab ho dopíše. Žárovka ukáže všechno, co se sem hodí.
text-no-suggestion = Tady není co napovědět.
text-too-long = To se nevejde: program smí mít nejvýš { $megabytes } MB.
text-not-text = Ve schránce není text, a tak ho sem nejde vložit.
text-cannot-tidy = Program zatím nejde srovnat. Nejdřív oprav červeně označenou chybu.

text-about-helper = Tvůj vlastní pomocník.
text-about-variable = Tvoje vlastní jméno pro hodnotu.
text-about-type = Tvůj vlastní druh objektu.
text-about-item = Předmět číslo { $number }.
text-about-colour = Barva.
text-about-facing = Směr, kterým se Baltík může dívat.
text-about-value = Hodnota, která má své jméno.

text-slot-name = JMÉNO
text-slot-condition = PODMÍNKA
text-keyword-language = Na prvním řádku říká, ve kterém jazyce je program napsaný.
text-keyword-repeat = Provede příkazy uvnitř tolikrát, kolikrát řekneš.
text-keyword-forever = Provádí příkazy uvnitř pořád dokola, dokud je něco nepřeruší.
text-keyword-while = Opakuje příkazy uvnitř, dokud podmínka platí.
text-keyword-end = Ukončuje cyklus, podmínku, pomocníka nebo objekt.
text-keyword-if = Provede příkazy uvnitř, jen když podmínka platí.
text-keyword-else = Co se provede, když žádná podmínka nad ním neplatila.
text-keyword-for = Počítá od jednoho čísla do druhého včetně a pro každé provede příkazy uvnitř.
text-keyword-in = Provede příkazy uvnitř pro každý prvek seznamu.
text-keyword-helper = Vytvoří tvůj vlastní příkaz. Co potřebuje vědět, napiš do závorek za jeho jméno.
text-keyword-return = Ukončí pomocníka a může vrátit výsledek.
text-keyword-break = Hned ukončí cyklus.
text-keyword-continue = Přeskočí zbytek tohoto kola cyklu.
text-keyword-const = Pojmenuje hodnotu, která se nikdy nemění.
text-keyword-local = Vytvoří proměnnou, kterou zná jen tento pomocník.
text-keyword-global = Říká, že proměnná patří celému programu, takže ji mají všichni pomocníci společnou.
text-keyword-object = Popisuje druh objektu: co si pamatuje a jaké má pomocníky.
text-keyword-new = Vytvoří nový objekt daného druhu.
text-keyword-self = Objekt, jehož pomocník právě běží.
text-keyword-and = Platí, když platí obě podmínky.
text-keyword-or = Platí, když platí aspoň jedna z podmínek.
text-keyword-not = Platí, když podmínka neplatí.
text-keyword-div = Dělí a zaokrouhlí dolů: 7 div 2 je 3.
text-keyword-mod = Zbytek po dělení: 7 mod 2 je 1.
text-keyword-less_than = Platí, když je první číslo menší. Je to totéž co <.
text-keyword-greater_than = Platí, když je první číslo větší. Je to totéž co >.
text-keyword-at_most = Platí, když je první číslo menší nebo stejné. Je to totéž co <=.
text-keyword-at_least = Platí, když je první číslo větší nebo stejné. Je to totéž co >=.
text-keyword-use = Přidá pomocníky, objekty a konstanty z jiného souboru projektu.
text-keyword-when = Provede příkazy uvnitř pokaždé, když se něco stane. Zbytek programu zatím běží dál.
text-keyword-key = Provede příkazy uvnitř při každém stisku klávesy.
text-keyword-click = Provede příkazy uvnitř při každém kliknutí na scénu.
text-keyword-clicked = Provede příkazy uvnitř při každém kliknutí na figurku.
text-keyword-message = Provede příkazy uvnitř pokaždé, když někdo vyšle tuhle zprávu.
text-keyword-start = Spustí pomocníka a nečeká na něj. Program zatím běží dál.
text-keyword-until = Čeká, až bude podmínka platit.

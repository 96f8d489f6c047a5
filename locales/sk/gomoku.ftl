# Piškvorky: the engine's command in scripts, and contests.

# The script command.
topic-gomoku = Piškvorky
parameter-board = DOSKA
parameter-level = ÚROVEŇ
parameter-limit = LIMIT
help-engine_move = Počká na ťah počítača v piškvorkách a vráti ho ako [riadok, stĺpec], oboje od 0. Doska je zoznam 5 až 20 riadkov, rovnako široká ako vysoká: 0 je prázdne políčko, 1 kameň počítača a 2 kameň jeho súpera. Úroveň je od 1 do 5. LIMIT je počet kameňov, pri ktorom sa hra končí remízou.
gomoku-no-move = Počítač nemôže ťahať. { $problem }
gomoku-board-size = Doska je zoznam { $least } až { $most } riadkov, ale táto ich má { $rows }.
gomoku-board-row = Riadok [{ $row }] musí byť zoznam { $size } čísel, lebo doska je rovnako široká ako vysoká.
gomoku-board-mark = Na políčku [{ $row }][{ $column }] je { $found }. Použi 0 pre prázdne políčko, 1 pre počítač a 2 pre jeho súpera.
gomoku-board-won = Hra sa skončila: niekto už má päť v rade.
gomoku-board-drawn = Hra sa skončila remízou: ďalší kameň sa už položiť nesmie, na doske ich je { $stones }.
gomoku-wrong-answer = Odpoveď { $square } zo súboru so vstupom nie je na tejto doske voľné políčko.

# The command line.
gomoku-cli = Turnaje v piškvorkách
gomoku-cli-match = Odohrá turnaj systémom každý s každým a vypíše poradie
gomoku-cli-starter = Vypíše jednoduchého hráča, ktorého môžu žiaci vylepšovať
gomoku-cli-player = Súbor .bal, priečinok s nimi, „starter“, „baltik“, úroveň od „baltik:1“ do „baltik:5“, alebo príkaz programu s protokolom Gomocup. MENO= pred ním ho pomenuje
gomoku-cli-games = Počet partií každej dvojice, dve z každého otvorenia (10, alebo celý súbor otvorení)
gomoku-cli-parallel = Koľko partií sa hrá naraz (1)
gomoku-cli-size = Strana dosky (12)
gomoku-cli-move-limit = Počet kameňov, pri ktorom sa partia končí remízou (60)
gomoku-cli-nodes = Programy skúmajú zadaný počet pozícií na ťah, takže partie hráča „baltik“ sa dajú zopakovať
gomoku-cli-time = Koľko milisekúnd má program na ťah (100)
gomoku-cli-tolerance = O koľko milisekúnd sa ťah smie oneskoriť (1000)
gomoku-cli-reserve = Pridá čas programu, ktorý si necháva rezervu
gomoku-cli-seed = Určuje otvorenia a náhodné čísla hráčov (0)
gomoku-cli-openings = Vezme otvorenia zo súboru s riadkami ako „f7 e10 c11“
gomoku-cli-save = Uloží partie, každú ako riadok JSON
gomoku-cli-wanted-reserve = meno hráča a milisekundy, napríklad pela=30
gomoku-cli-wanted-even = párne číslo, lebo každé otvorenie sa hrá za obe strany
gomoku-too-few = Turnaj potrebuje aspoň dvoch hráčov, napríklad „baltik gomoku match starter baltik:1“.
gomoku-wrong-level = Hráč „{ $player }“ neexistuje. Úrovne sú baltik:1 až baltik:5.
gomoku-empty-folder = V tomto priečinku nie je do hĺbky { $limit } priečinkov žiadny súbor .bal.
gomoku-no-such-player = Žiadny hráč sa nevolá „{ $name }“. Hrajú: { $names }.
gomoku-opening-square = „{ $square }“ nie je políčko. Otvorenie vyzerá takto: f7 e10 c11. Poznámka sa začína znakom #.
gomoku-opening-outside = Políčko { $square } je mimo dosky.
gomoku-opening-twice = Políčko { $square } je tu dvakrát.
gomoku-opening-over = Ťah { $square } ukončí partiu skôr, než hráči začnú.
gomoku-no-openings = V tomto súbore nie je žiadne otvorenie.
gomoku-progress-openings = Otvorenia
gomoku-progress-games = Partie
gomoku-interrupted = Turnaj bol prerušený. Odohrané partie: { $played }/{ $total }.

# The results. A comma and a space part the headings.
gomoku-headings = Poradie, Hráč, Porazil, Body, Úspešnosť, Výhry, Remízy, Prehry, Kontumácie
gomoku-legend = O poradí rozhoduje, koľko súperov hráč porazil, teda získal vo vzájomných partiách viac bodov.
    Výhra je 1 bod, remíza pol. ± je 95 % interval spoľahlivosti podielu bodov.
gomoku-crossed = Body hráča v riadku proti hráčovi v stĺpci:
gomoku-forfeits = { $name } má { $count ->
        [one] 1 kontumačnú prehru
        [few] { $count } kontumačné prehry
       *[other] { $count } kontumačných prehier
    }: { $reason }

# Why a game is forfeited.
gomoku-other-reasons = Ďalšie dôvody, ktoré zapíše --save.
gomoku-outside = Zahral mimo dosky: riadok { $row }, stĺpec { $column }, počítané od 0.
gomoku-taken = Zahral na obsadené políčko { $square }.
gomoku-not-started = Nepodarilo sa ho spustiť: { $cause }
gomoku-no-command = Jeho príkaz sa nenašiel alebo sa nedá spustiť.
gomoku-crashed = Skončil skôr než partia ({ $status }).
gomoku-closed = Zavrel svoj výstup.
gomoku-late = Neodpovedal do { $milliseconds } ms.
gomoku-flood = Vypísal viac než { $megabytes } MB a žiadnu odpoveď.
gomoku-refused = Odpovedal „{ $line }“.
gomoku-no-helper = Hráč potrebuje pomocníka „{ $name }“ s jedným parametrom, doskou. Príklad vypíše „baltik gomoku starter“.
gomoku-uses-engine = Príkaz „{ $word }“ je v turnaji zakázaný. Hráč musí rozmýšľať sám.
gomoku-changed-board = Zmenil dosku. Ťahy skúšaj na kópii alebo ich vracaj späť.
gomoku-not-a-move = Pomocník vrátil „{ $found }“. Ťah je zoznam dvoch celých čísel, [riadok, stĺpec].
gomoku-too-much-work = Rozmýšľal alebo čakal pridlho. Ťah smie trvať { $steps } krokov práce.
gomoku-waits = Čaká na kláves alebo odpoveď, a tú mu v turnaji nikto nedá.
gomoku-stopped = Ukončil program a nevrátil ťah.
gomoku-has-tasks = Hráč len odpovedá ťahom, takže nemôže mať udalosti ani spúšťať ďalšie skripty.

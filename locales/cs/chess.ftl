# Mate in one: boards, moves, the window and `baltik chess`. A piece is one of M, S, T and L.

chess-piece = { $piece ->
        [M] Osamělý král
        [S] Král
        [T] Věž
       *[L] Střelec
    }

chess-no-board = Není tu žádná šachovnice. Šachovnice má 8 řádků po 8 znacích: tečka, M, S, T nebo L.
chess-rows = Šachovnice musí mít 8 řádků, ale tahle jich má { $found }.
chess-columns = Řádek musí mít 8 polí, ale tenhle jich má { $found }.
chess-symbol = „{ $found }“ na šachovnici nepatří. Použij tečku, M, S, T nebo L.
chess-missing = { chess-piece } ({ $piece }) na šachovnici chybí.
chess-twice = { chess-piece } ({ $piece }) je na šachovnici víckrát.
chess-kings-touch = Králové stojí vedle sebe, a to nikdy nesmějí.
chess-in-check = { chess-piece } ({ $piece }) dává osamělému králi šach už před tahem.
chess-no-mate = Na téhle šachovnici se mat jedním tahem dát nedá.
chess-no-rook = Na téhle šachovnici se mat jedním tahem dát nedá: chybí k tomu věž (T).
chess-set-board = BOARD musí být úloha: 8 řádků oddělených lomítkem. { $problem }

chess-nothing-moved = Žádná figura se nepohnula.
chess-many-moved = Pohnula se víc než jedna figura.
chess-piece-lost = { chess-piece } ({ $piece }) v odpovědi chybí.
chess-piece-added = { chess-piece } ({ $piece }) je v odpovědi, ale v zadání není.
chess-about-move = { chess-piece } z { $from } na { $to }: { $reason }
chess-lone-moved = Ten není na tahu. Táhni svým králem, věží nebo střelcem.
chess-not-its-way = { $piece ->
        [S] Král chodí jen na sousední pole.
        [T] Věž jezdí jen po své řadě nebo sloupci.
       *[L] Střelec chodí jen šikmo.
    }
chess-blocked = V cestě stojí jiná figura.
chess-taken = Tohle pole je obsazené.
chess-beside-king = Král nesmí vstoupit vedle druhého krále.
chess-mate = Je to mat: osamělý král je v šachu a nemá kam jít.
chess-stalemate = Osamělý král nemá kam jít, ale není v šachu. To je pat, ne mat.
chess-no-check = Osamělý král není v šachu, takže to není mat.
chess-escapes = Je to šach, ale osamělý král uteče na { $squares }.
chess-takes = Je to šach, ale osamělý král sebere nekrytou figuru na { $squares }.

# The window. A heading has room for 14 letters and a button for 27.
chess-number = Úloha { $number }
chess-solved = Vyřešeno: { $count }
chess-task = Dej fialovému králi mat jedním tahem. Přetáhni bílou figuru, nebo klikni na ni a pak na pole.
chess-pick-white = Nejdřív vyber bílou figuru.
chess-hint = { $piece ->
        [S] Táhni králem. Někomu stojí v cestě.
        [T] Táhni věží.
       *[L] Táhni střelcem.
    }
chess-heading-move = Jsi na tahu
chess-heading-mate = Šachmat!
chess-heading-check = Jen šach
chess-heading-stalemate = Pat
chess-heading-no-check = Žádný šach
chess-heading-solution = Řešení
chess-legend-guarded = tohle hlídáš
chess-legend-free = sem může jít
chess-button-hint = Nápověda
chess-button-solution = Ukaž řešení
chess-button-back = Vrať tah
chess-button-next = Další úloha

chess-cli = Řeší, posuzuje a vymýšlí maty jedním tahem
chess-cli-solve = Vypíše šachovnici po tahu, který dává mat
chess-cli-judge = Posoudí odpověď, nebo vyzkouší žákův program na mnoha úlohách
chess-cli-generate = Vypíše úlohy
chess-cli-file = Soubor se šachovnicí; bez něj standardní vstup
chess-cli-input = Soubor se šachovnicí před tahem
chess-cli-answer = Soubor se šachovnicí po tahu; - je standardní vstup
chess-cli-solver = Soubor .bal nebo příkaz v uvozovkách, který přečte šachovnici a vypíše odpověď; lze opakovat
chess-cli-seed = Semínko, které určuje úlohy; jinak 0
chess-cli-judge-count = Kolik úloh vyzkoušet; jinak 200
chess-cli-generate-count = Kolik úloh vypsat; jinak 1
chess-cli-time-limit = Kolik sekund má program na jednu úlohu; jinak 2
chess-cli-wanted-count = celé číslo od 1 výš
chess-cli-wanted-seconds = počet sekund větší než 0
chess-cli-type-board = Napiš 8 řádků šachovnice:

chess-solver-right = { $solver }: všechny úlohy jsou správně ({ $count }/{ $count }).
chess-solver-wrong = { $solver }: první chyba je v úloze { $number } (celkem úloh: { $count }).
chess-solver-board = Zadání:
chess-solver-output = Program vypsal:
chess-solver-errors = Jeho chybová hlášení:
chess-solver-expected = Jedna ze správných odpovědí:
chess-solver-slow = Program neskončil v časovém limitu { $seconds } s.
chess-solver-flood = Program vypsal víc než { $kilobytes } KB.
chess-solver-failed = Program skončil chybou.
chess-solver-crashed = Program skončil chybou ({ $status }).
chess-solver-not-started = Program se nepodařilo spustit ({ $cause }). Pokud ho spouští jiný program, napiš oba do uvozovek, třeba "python3 reseni.py".

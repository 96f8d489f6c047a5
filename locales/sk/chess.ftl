# Mate in one: boards, moves, the window and `baltik chess`. A piece is one of M, S, T and L.

chess-piece = { $piece ->
        [M] Osamelý kráľ
        [S] Kráľ
        [T] Veža
       *[L] Strelec
    }

chess-no-board = Nie je tu žiadna šachovnica. Šachovnica má 8 riadkov po 8 znakov: bodka, M, S, T alebo L.
chess-rows = Šachovnica musí mať 8 riadkov, ale táto ich má { $found }.
chess-columns = Riadok musí mať 8 políčok, ale tento ich má { $found }.
chess-symbol = „{ $found }“ na šachovnicu nepatrí. Použi bodku, M, S, T alebo L.
chess-missing = { chess-piece } ({ $piece }) na šachovnici chýba.
chess-twice = { chess-piece } ({ $piece }) je na šachovnici viackrát.
chess-kings-touch = Králi stoja vedľa seba, a to nikdy nesmú.
chess-in-check = { chess-piece } ({ $piece }) dáva osamelému kráľovi šach už pred ťahom.
chess-no-mate = Na tejto šachovnici sa mat jedným ťahom dať nedá.
chess-no-rook = Na tejto šachovnici sa mat jedným ťahom dať nedá: chýba na to veža (T).
chess-set-board = BOARD musí byť úloha: 8 riadkov oddelených lomkou. { $problem }

chess-nothing-moved = Žiadna figúrka sa nepohla.
chess-many-moved = Pohla sa viac ako jedna figúrka.
chess-piece-lost = { chess-piece } ({ $piece }) v odpovedi chýba.
chess-piece-added = { chess-piece } ({ $piece }) je v odpovedi, ale v zadaní nie je.
chess-about-move = { chess-piece } z políčka { $from } na { $to }: { $reason }
chess-lone-moved = Ten nie je na ťahu. Ťahaj svojím kráľom, vežou alebo strelcom.
chess-not-its-way = { $piece ->
        [S] Kráľ chodí len na susedné políčko.
        [T] Veža chodí len po svojom rade alebo stĺpci.
       *[L] Strelec chodí len šikmo.
    }
chess-blocked = V ceste stojí iná figúrka.
chess-taken = Toto políčko je obsadené.
chess-beside-king = Kráľ nesmie stáť vedľa druhého kráľa.
chess-mate = Je to mat: osamelý kráľ je v šachu a nemá kam ísť.
chess-stalemate = Osamelý kráľ nemá kam ísť, ale nie je v šachu. To je pat, nie mat.
chess-no-check = Osamelý kráľ nie je v šachu, takže to nie je mat.
chess-escapes = Je to šach, ale osamelý kráľ ujde na { $squares }.
chess-takes = Je to šach, ale osamelý kráľ zoberie nekrytú figúrku na { $squares }.

# The window. A heading has room for 14 letters and a button for 27.
chess-number = Úloha { $number }
chess-solved = Vyriešené: { $count }
chess-task = Daj fialovému kráľovi mat jedným ťahom. Potiahni bielu figúrku alebo klikni na ňu a potom na políčko.
chess-pick-white = Najprv vyber bielu figúrku.
chess-hint = { $piece ->
        [S] Ťahaj kráľom. Niekomu stojí v ceste.
        [T] Ťahaj vežou.
       *[L] Ťahaj strelcom.
    }
chess-heading-move = Si na ťahu
chess-heading-mate = Šach-mat!
chess-heading-check = Len šach
chess-heading-stalemate = Pat
chess-heading-no-check = Žiadny šach
chess-heading-solution = Riešenie
chess-legend-guarded = toto strážiš
chess-legend-free = sem môže ísť
chess-button-hint = Pomôcka
chess-button-solution = Ukáž riešenie
chess-button-back = Vráť ťah
chess-button-next = Ďalšia úloha

chess-cli = Rieši, posudzuje a vymýšľa maty jedným ťahom
chess-cli-solve = Vypíše šachovnicu po ťahu, ktorý dáva mat
chess-cli-judge = Posúdi odpoveď alebo vyskúša žiakov program na mnohých úlohách
chess-cli-generate = Vypíše úlohy
chess-cli-file = Súbor so šachovnicou; bez neho štandardný vstup
chess-cli-input = Súbor so šachovnicou pred ťahom
chess-cli-answer = Súbor so šachovnicou po ťahu; - je štandardný vstup
chess-cli-solver = Súbor .bal alebo príkaz v úvodzovkách, ktorý prečíta šachovnicu a vypíše odpoveď; dá sa opakovať
chess-cli-seed = Číslo, podľa ktorého sa úlohy žrebujú; predvolene 0
chess-cli-judge-count = Koľko úloh vyskúšať; predvolene 200
chess-cli-generate-count = Koľko úloh vypísať; predvolene 1
chess-cli-time-limit = Koľko sekúnd má program na jednu úlohu; predvolene 2
chess-cli-wanted-count = celé číslo 1 alebo väčšie
chess-cli-wanted-seconds = počet sekúnd väčší ako 0
chess-cli-type-board = Napíš 8 riadkov šachovnice:

chess-solver-right = { $solver }: všetky úlohy sú správne ({ $count }/{ $count }).
chess-solver-wrong = { $solver }: prvá chyba je v úlohe { $number }/{ $count }.
chess-solver-board = Zadanie:
chess-solver-output = Program vypísal:
chess-solver-errors = Jeho chybové hlásenia:
chess-solver-expected = Jedna zo správnych odpovedí:
chess-solver-slow = Program neskončil v časovom limite { $seconds } s.
chess-solver-flood = Program vypísal viac ako { $kilobytes } KB.
chess-solver-failed = Program skončil chybou.
chess-solver-crashed = Program skončil chybou ({ $status }).
chess-solver-not-started = Program sa nepodarilo spustiť ({ $cause }). Ak ho spúšťa iný program, napíš oba do úvodzoviek, napríklad "python3 riesenie.py".

# Mate in one: boards, moves, the window and `baltik chess`. A piece is one of M, S, T and L.

chess-piece = { $piece ->
        [M] Usamljeni kralj
        [S] Kralj
        [T] Top
       *[L] Lovac
    }

chess-no-board = Ovdje nema ploče. Ploča ima 8 redaka po 8 znakova: točka, M, S, T ili L.
chess-rows = Ploča mora imati 8 redaka, a ova ih ima { $found }.
chess-columns = Redak mora imati 8 polja, a ovaj ih ima { $found }.
chess-symbol = Znaku „{ $found }” nije mjesto na ploči. Upotrijebi točku, M, S, T ili L.
chess-missing = { chess-piece } ({ $piece }) nedostaje na ploči.
chess-twice = { chess-piece } ({ $piece }) pojavljuje se na ploči više puta.
chess-kings-touch = Kraljevi stoje jedan do drugoga, a to nikad ne smiju.
chess-in-check = { chess-piece } ({ $piece }) daje šah usamljenom kralju već prije poteza.
chess-no-mate = Na ovoj ploči nema mata u jednom potezu.
chess-no-rook = Na ovoj ploči nema mata u jednom potezu: za to treba top (T).
chess-set-board = BOARD mora biti zadatak: 8 redaka odvojenih kosom crtom. { $problem }

chess-nothing-moved = Nijedna se figura nije pomaknula.
chess-many-moved = Pomaknulo se više od jedne figure.
chess-piece-lost = { chess-piece } ({ $piece }) nedostaje u odgovoru.
chess-piece-added = { chess-piece } ({ $piece }) postoji u odgovoru, ali ne i u zadatku.
chess-about-move = { chess-piece } s { $from } na { $to }: { $reason }
chess-lone-moved = On nije na potezu. Pomakni svog kralja, topa ili lovca.
chess-not-its-way = { $piece ->
        [S] Kralj ide samo na susjedno polje.
        [T] Top ide samo po svom retku ili stupcu.
       *[L] Lovac ide samo dijagonalno.
    }
chess-blocked = Na putu stoji druga figura.
chess-taken = To je polje zauzeto.
chess-beside-king = Kralj ne smije stati uz drugog kralja.
chess-mate = To je mat: usamljeni je kralj u šahu i nema kamo.
chess-stalemate = Usamljeni kralj nema kamo, ali nije u šahu. To je pat, a ne mat.
chess-no-check = Usamljeni kralj nije u šahu, pa to nije mat.
chess-escapes = To je šah, ali usamljeni kralj bježi na { $squares }.
chess-takes = To je šah, ali usamljeni kralj uzima nebranjenu figuru na { $squares }.

# The window. A heading has room for 14 letters and a button for 27.
chess-number = Zadatak { $number }
chess-solved = Riješeno: { $count }
chess-task = Matiraj ljubičastog kralja u jednom potezu. Povuci bijelu figuru ili klikni na nju pa na polje.
chess-pick-white = Najprije odaberi bijelu figuru.
chess-hint = { $piece ->
        [S] Pomakni kralja. Nekome stoji na putu.
        [T] Pomakni topa.
       *[L] Pomakni lovca.
    }
chess-heading-move = Tvoj potez
chess-heading-mate = Šah-mat!
chess-heading-check = Samo šah
chess-heading-stalemate = Pat
chess-heading-no-check = Nema šaha
chess-heading-solution = Rješenje
chess-legend-guarded = ovo čuvaš
chess-legend-free = ovamo može ići
chess-button-hint = Pomoć
chess-button-solution = Pokaži rješenje
chess-button-back = Vrati potez
chess-button-next = Sljedeći zadatak

chess-cli = Rješava, ocjenjuje i smišlja matove u jednom potezu
chess-cli-solve = Ispisuje ploču nakon poteza koji matira
chess-cli-judge = Ocjenjuje odgovor ili iskušava učenikov program na mnogo ploča
chess-cli-generate = Ispisuje zadatke
chess-cli-file = Datoteka s pločom; bez nje standardni ulaz
chess-cli-input = Datoteka s pločom prije poteza
chess-cli-answer = Datoteka s pločom nakon poteza; - je standardni ulaz
chess-cli-solver = Datoteka .bal ili naredba u navodnicima koja čita ploču i ispisuje odgovor; može se ponoviti
chess-cli-seed = Sjeme koje određuje zadatke; inače 0
chess-cli-judge-count = Koliko ploča iskušati; inače 200
chess-cli-generate-count = Koliko zadataka ispisati; inače 1
chess-cli-time-limit = Koliko sekundi program ima za jednu ploču; inače 2
chess-cli-wanted-count = cijeli broj od 1 naviše
chess-cli-wanted-seconds = broj sekundi veći od 0
chess-cli-type-board = Upiši 8 redaka ploče:

chess-solver-right = { $solver }: sve su ploče točne ({ $count } od { $count }).
chess-solver-wrong = { $solver }: prva je greška na ploči { $number } od { $count }.
chess-solver-board = Ploča:
chess-solver-output = Program je ispisao:
chess-solver-errors = Njegove poruke o greškama:
chess-solver-expected = Jedan točan odgovor:
chess-solver-slow = Program nije završio unutar ograničenja od { $seconds } s.
chess-solver-flood = Program je ispisao više od { $kilobytes } KB.
chess-solver-failed = Program je završio greškom.
chess-solver-crashed = Program je završio greškom ({ $status }).
chess-solver-not-started = Program se nije mogao pokrenuti ({ $cause }). Ako ga pokreće drugi program, napiši oba u navodnicima, na primjer "python3 rjesenje.py".

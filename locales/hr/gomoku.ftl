# Piškvorky: the engine's command in scripts, and contests.

# The script command.
topic-gomoku = Pet u nizu
parameter-board = PLOČA
parameter-level = RAZINA
parameter-limit = GRANICA
help-engine_move = Čeka potez računala u igri pet u nizu i daje ga kao [redak, stupac], oboje od 0. Ploča je lista od 5 do 20 redaka, jednako široka i visoka: 0 je prazno polje, 1 znak računala, a 2 znak njegova protivnika. Razina je od 1 do 5. GRANICA je broj znakova pri kojem igra završava neriješeno.
gomoku-no-move = Računalo ne može odigrati potez. { $problem }
gomoku-board-size = Ploča je lista od { $least } do { $most } redaka, a ova ih ima { $rows }.
gomoku-board-row = Redak [{ $row }] mora biti lista od { $size } brojeva jer je ploča jednako široka i visoka.
gomoku-board-mark = Na polju [{ $row }][{ $column }] je { $found }. Upotrijebi 0 za prazno polje, 1 za računalo i 2 za njegova protivnika.
gomoku-board-won = Igra je gotova: netko već ima pet u nizu.
gomoku-board-drawn = Igra je neriješena: više se ne smije dodati nijedan znak, a na ploči ih je { $stones }.
gomoku-wrong-answer = Odgovor { $square } iz ulazne datoteke nije slobodno polje ove ploče.

# The command line.
gomoku-cli = Turniri u igri pet u nizu
gomoku-cli-match = Organizira partije svakoga sa svakim i ispisuje poredak
gomoku-cli-starter = Ispisuje jednostavnog igrača kojeg učenici mogu poboljšati
gomoku-cli-player = Datoteka .bal, mapa s njima, „starter”, „baltik”, razina od „baltik:1” do „baltik:5” ili naredba programa s protokolom Gomocup. IME= ispred daje mu ime
gomoku-cli-games = Broj partija svakog para, po dvije iz svakog otvaranja (10 ili cijela datoteka otvaranja)
gomoku-cli-parallel = Koliko se partija igra odjednom (1)
gomoku-cli-size = Stranica ploče (12)
gomoku-cli-move-limit = Broj znakova pri kojem partija završava neriješeno (60)
gomoku-cli-nodes = Programi pregledaju toliko pozicija po potezu pa su partije igrača „baltik” ponovljive
gomoku-cli-time = Koliko milisekundi program ima za potez (100)
gomoku-cli-tolerance = Koliko milisekundi potez smije kasniti (1000)
gomoku-cli-reserve = Dodaje vrijeme programu koji dio vremena čuva u pričuvi
gomoku-cli-seed = Određuje otvaranja i slučajne brojeve igrača (0)
gomoku-cli-openings = Uzima otvaranja iz datoteke s redcima poput „f7 e10 c11”
gomoku-cli-save = Sprema partije, svaku kao redak JSON-a
gomoku-cli-wanted-reserve = ime igrača i milisekunde, na primjer pela=30
gomoku-cli-wanted-even = paran broj jer se svako otvaranje igra s obje strane
gomoku-too-few = Za turnir trebaju barem dva igrača, na primjer „baltik gomoku match starter baltik:1”.
gomoku-wrong-level = Igrač „{ $player }” ne postoji. Razine su od baltik:1 do baltik:5.
gomoku-empty-folder = U ovoj mapi i njezinim podmapama do dubine { $limit } nema nijedne datoteke .bal.
gomoku-no-such-player = Nijedan igrač ne zove se „{ $name }”. Igraju: { $names }.
gomoku-opening-square = „{ $square }” nije polje. Otvaranje izgleda ovako: f7 e10 c11. Komentar počinje znakom #.
gomoku-opening-outside = Polje { $square } nalazi se izvan ploče.
gomoku-opening-twice = Polje { $square } navedeno je dvaput.
gomoku-opening-over = Potez { $square } završava partiju prije nego što igrači počnu.
gomoku-no-openings = U ovoj datoteci nema nijednog otvaranja.
gomoku-progress-openings = Otvaranja
gomoku-progress-games = Partije
gomoku-interrupted = Turnir je prekinut. Odigrano partija: { $played } od { $total }.

# The results. A comma and a space part the headings.
gomoku-headings = Mjesto, Igrač, Svladao, Bodovi, Uspjeh, Pobjede, Remiji, Porazi, Predaje
gomoku-legend = O mjestu odlučuje koliko je protivnika igrač svladao, to jest osvojio više bodova u međusobnim partijama.
    Pobjeda je 1 bod, a remi pola. ± je 95-postotni interval pouzdanosti udjela bodova.
gomoku-crossed = Bodovi igrača u retku protiv igrača u stupcu:
gomoku-forfeits = { $name } predaje { $count ->
        [one] { $count } partiju
        [few] { $count } partije
       *[other] { $count } partija
    }: { $reason }

# Why a game is forfeited.
gomoku-other-reasons = Drugi razlozi, koje zapisuje --save.
gomoku-outside = Igrao je izvan ploče: redak { $row }, stupac { $column }, brojeno od 0.
gomoku-taken = Igrao je na zauzeto polje { $square }.
gomoku-not-started = Nije ga bilo moguće pokrenuti: { $cause }
gomoku-no-command = Njegova naredba nije pronađena ili se ne može pokrenuti.
gomoku-crashed = Završio je prije kraja partije ({ $status }).
gomoku-closed = Zatvorio je svoj izlaz.
gomoku-late = Nije odgovorio u { $milliseconds } ms.
gomoku-flood = Ispisao je više od { $megabytes } MB, ali ne i odgovor.
gomoku-refused = Odgovorio je „{ $line }”.
gomoku-no-helper = Igraču treba pomoćnik „{ $name }” s jednim parametrom, pločom. Primjer ispisuje „baltik gomoku starter”.
gomoku-uses-engine = Naredba „{ $word }” nije dopuštena na turniru. Igrač mora misliti sam.
gomoku-changed-board = Promijenio je ploču. Poteze iskušavaj na kopiji ili ih vrati.
gomoku-not-a-move = Pomoćnik je vratio „{ $found }”. Potez je lista dvaju cijelih brojeva, [redak, stupac].
gomoku-too-much-work = Predugo je razmišljao ili čekao. Potez smije trajati { $steps } koraka rada.
gomoku-waits = Čeka tipku ili odgovor, a na turniru mu ih nitko neće dati.
gomoku-stopped = Završio je program, a nije vratio potez.
gomoku-has-tasks = Igrač samo odgovara potezom pa ne može imati događaje ni pokretati druge skripte.

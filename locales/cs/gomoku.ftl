# Piškvorky: the engine's command in scripts, and contests.

# The script command.
topic-gomoku = Piškvorky
parameter-board = DESKA
parameter-level = ÚROVEŇ
parameter-limit = LIMIT
help-engine_move = Počká na tah počítače v piškvorkách a vrátí ho jako [řádek, sloupec], obojí od 0. Deska je seznam 5 až 20 řádků, stejně široká jako vysoká: 0 je prázdné políčko, 1 kámen počítače a 2 kámen jeho soupeře. Úroveň je od 1 do 5. LIMIT je počet kamenů, při kterém hra končí remízou.
gomoku-no-move = Počítač nemůže táhnout. { $problem }
gomoku-board-size = Deska je seznam { $least } až { $most } řádků, ale tahle jich má { $rows }.
gomoku-board-row = Řádek [{ $row }] musí být seznam { $size } čísel, protože deska je stejně široká jako vysoká.
gomoku-board-mark = Na políčku [{ $row }][{ $column }] je { $found }. Použij 0 pro prázdné políčko, 1 pro počítač a 2 pro jeho soupeře.
gomoku-board-won = Hra skončila: někdo už má pět v řadě.
gomoku-board-drawn = Hra skončila remízou: další kámen už se položit nesmí, na desce jich je { $stones }.
gomoku-wrong-answer = Odpověď { $square } ze souboru se vstupem není na této desce volné políčko.

# The command line.
gomoku-cli = Turnaje v piškvorkách
gomoku-cli-match = Nechá hrát každého s každým a vypíše pořadí
gomoku-cli-starter = Vypíše jednoduchého hráče, kterého mohou žáci vylepšovat
gomoku-cli-player = Soubor .bal, složka s nimi, „starter“, „baltik“, úroveň od „baltik:1“ do „baltik:5“, nebo příkaz programu s protokolem Gomocup. JMÉNO= před ním ho pojmenuje
gomoku-cli-games = Počet partií každé dvojice, dvě z každého zahájení (10, nebo celý soubor zahájení)
gomoku-cli-parallel = Kolik partií se hraje najednou (1)
gomoku-cli-size = Strana desky (12)
gomoku-cli-move-limit = Počet kamenů, při kterém partie končí remízou (60)
gomoku-cli-nodes = Programy zkoumají tolik pozic na tah, takže partie hráče „baltik“ jdou zopakovat
gomoku-cli-time = Kolik milisekund má program na tah (100)
gomoku-cli-tolerance = O kolik milisekund se tah smí opozdit (1000)
gomoku-cli-reserve = Přidá čas programu, který si nechává rezervu
gomoku-cli-seed = Určuje zahájení a náhodná čísla hráčů (0)
gomoku-cli-openings = Vezme zahájení ze souboru s řádky jako „f7 e10 c11“
gomoku-cli-save = Uloží partie, každou jako řádek JSON
gomoku-cli-wanted-reserve = jméno hráče a milisekundy, třeba pela=30
gomoku-cli-wanted-even = sudé číslo, protože každé zahájení se hraje za obě strany
gomoku-too-few = Turnaj potřebuje aspoň dva hráče, třeba „baltik gomoku match starter baltik:1“.
gomoku-wrong-level = Hráč „{ $player }“ neexistuje. Úrovně jsou baltik:1 až baltik:5.
gomoku-empty-folder = V této složce není do hloubky { $limit } složek žádný soubor .bal.
gomoku-no-such-player = Žádný hráč se nejmenuje „{ $name }“. Hrají: { $names }.
gomoku-opening-square = „{ $square }“ není políčko. Zahájení vypadá takhle: f7 e10 c11. Poznámka začíná znakem #.
gomoku-opening-outside = Políčko { $square } je mimo desku.
gomoku-opening-twice = Políčko { $square } je tu dvakrát.
gomoku-opening-over = Tah { $square } ukončí partii dřív, než hráči začnou.
gomoku-no-openings = V tomto souboru není žádné zahájení.
gomoku-progress-openings = Zahájení
gomoku-progress-games = Partie
gomoku-interrupted = Turnaj byl přerušen. Odehráno partií: { $played }/{ $total }.

# The results. A comma and a space part the headings.
gomoku-headings = Pořadí, Hráč, Porazil, Body, Úspěšnost, Výhry, Remízy, Prohry, Kontumace
gomoku-legend = O pořadí rozhoduje, kolik soupeřů hráč porazil, tedy s kolika získal ve vzájemných partiích víc bodů.
    Výhra je 1 bod, remíza půl. ± je 95% interval spolehlivosti podílu bodů.
gomoku-crossed = Body hráče v řádku proti hráči ve sloupci:
gomoku-forfeits = { $name } má { $count ->
        [one] 1 kontumační prohru
        [few] { $count } kontumační prohry
       *[other] { $count } kontumačních proher
    }: { $reason }

# Why a game is forfeited.
gomoku-other-reasons = Další důvody, které zapíše --save.
gomoku-outside = Hrál mimo desku: řádek { $row }, sloupec { $column }, počítáno od 0.
gomoku-taken = Hrál na obsazené políčko { $square }.
gomoku-not-started = Nepodařilo se ho spustit: { $cause }
gomoku-no-command = Jeho příkaz se nenašel, nebo nejde spustit.
gomoku-crashed = Skončil dřív než partie ({ $status }).
gomoku-closed = Zavřel svůj výstup.
gomoku-late = Neodpověděl do { $milliseconds } ms.
gomoku-flood = Vypsal víc než { $megabytes } MB a žádnou odpověď.
gomoku-refused = Odpověděl „{ $line }“.
gomoku-no-helper = Hráč potřebuje pomocníka „{ $name }“ s jedním parametrem, deskou. Příklad vypíše „baltik gomoku starter“.
gomoku-uses-engine = „{ $word }“ se v turnaji nesmí použít. Hráč musí přemýšlet sám.
gomoku-changed-board = Změnil desku. Tahy zkoušej na kopii, nebo je vracej zpět.
gomoku-not-a-move = Pomocník vrátil „{ $found }“. Tah je seznam dvou celých čísel, [řádek, sloupec].
gomoku-too-much-work = Přemýšlel nebo čekal moc dlouho. Tah smí trvat { $steps } kroků práce.
gomoku-waits = Čeká na klávesu nebo odpověď, a tu mu v turnaji nikdo nedá.
gomoku-stopped = Ukončil program a nevrátil tah.
gomoku-has-tasks = Hráč jen odpovídá tahem, takže nemůže mít události ani spouštět další skripty.

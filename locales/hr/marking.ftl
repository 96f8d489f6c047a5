# Exercises and their marking: why a part fails, what is wrong with an exercise, and the commands of checks.

mark-part = Dio { $id }
mark-crashed = Program je stao zbog greške u retku { $line }: { $problem }
mark-endless = Program ne završava. Zaustavljen je u retku { $line }. Vrti li se neka petlja zauvijek?
mark-cell = U stupcu { $x } i retku { $y } treba biti { $wanted }, a ondje je { $found }.
mark-cell-missing = Polje u stupcu { $x } i retku { $y } prazno je, a ondje treba biti { $wanted }.
mark-cell-extra = Polje u stupcu { $x } i retku { $y } treba biti prazno, a ondje je { $found }.
mark-cells = { $first }{ $others ->
        [0] { "" }
       *[other] { " " }{ $others ->
            [one] Pogrešno je još { $others } polje.
            [few] Pogrešna su još { $others } polja.
           *[other] Pogrešno je još { $others } polja.
        }
    }
mark-position = Baltík treba stajati u stupcu { $x } i retku { $y }, a stoji u stupcu { $found_x } i retku { $found_y }.
mark-facing = Baltík treba gledati na { $wanted }, a gleda na { $found }.
mark-pixel = Slika nije ista kao cilj. Razlikuje se u točki x { $x }, y { $y }.
mark-screen = Zaslon treba imati { $width } x { $height } piksela.
mark-text = Na zaslonu nema teksta „{ $wanted }”.
mark-line = Ispisani redak { $line } treba biti „{ $wanted }”, a glasi „{ $found }”.
mark-line-missing = Nedostaje ispisani redak { $line }. Treba biti „{ $wanted }”.
mark-line-extra = Ispisani redak { $line }, „{ $found }”, suvišan je.
mark-checkpoint = Na kontrolnoj točki { $number }: { $problem }
mark-no-checkpoint = Program ne dolazi do kontrolne točke { $number }. Čeka li tipku između dijelova?
mark-earlier-first = Najprije popravi ono iznad.
mark-too-long = Program je predug. Ima { $count } { $count ->
        [one] naredbu
        [few] naredbe
       *[other] naredbi
    }, a smije ih imati najviše { $limit }.
mark-must-use = Program mora upotrijebiti { $what }.
mark-must-work = Program mora upotrijebiti { $what } za pravi posao, a ne samo za ukras.
mark-must-walk = Baltík mora hodati. Nemoj upotrijebiti `{ $word }`.
mark-jumped = Ovdje Baltík mora hodati, a u retku { $line } piše „{ $word }”.
mark-wiped = Redak { $line } odjednom mijenja cijelu pozornicu, a to se ovdje ne računa.
mark-own-scene = Tvoja scena „{ $name }” ovdje se ne računa: posao mora obaviti program. { $problem }
mark-ready-scene = U tvojoj sceni „{ $name }” sve je već gotovo. Posao mora obaviti program.
mark-own-bank = Slike iz tvoje vlastite banke ovdje se ne računaju: posao mora obaviti program.
mark-too-many-actions = Program odjednom izvodi više od { $limit } radnji, a to se ne može provjeriti.
mark-must-avoid = Ovaj put nemoj upotrijebiti { $what }.
mark-feature-loop = petlju
mark-feature-helper = pomoćnika
mark-feature-recursion = pomoćnika koji poziva sam sebe
mark-feature-variable = varijablu
mark-check-tripped = Provjera ne razumije što program prikazuje. (Redak { $line } provjere: { $problem })
run-nothing-happens = Program nije učinio ono što je provjera čekala.
run-not-check = Ova naredba radi samo u provjeri zadatka.

verify-sound = { $id }: zadatak je u redu
verify-no-statement = Zadatak nema teksta. Napišite ga u statement.md.
verify-solution-fails = Rješenje ne prolazi dio „{ $part }”: { $problem }
verify-starter-passes = Već početni program prolazi sve dijelove.
verify-variant-fails = Dio „{ $part }” ne priznaje rješenje { $what }, iako se zbog toga ne bi smjeli gubiti bodovi: { $problem }
verify-cheat-passes = Dio „{ $part }” daje bodove za ovakvo varanje: { $what }
verify-opening = s uvodnom naredbom { $word } i čekanjem tipke
verify-speed = s brzinom { $speed }
verify-closing = s čekanjem tipke na kraju
verify-empty-loop = s praznom beskonačnom petljom na kraju
verify-waiting-loop = s beskonačnim čekanjem na kraju
verify-repeated = unutar beskonačne petlje
verify-goal-scene = cilj kao gotova scena. Ako učenici trebaju izrađivati scene, dodajte allows = "scene".
verify-edited-start = početni program s izmijenjenom kopijom njegove scene. Ako učenici trebaju izrađivati scene, dodajte allows = "scene".
verify-goal-bank = cilj kao slike u banci. Ako učenici trebaju slikati banke, dodajte allows = "bank".
verify-flood = zaslon preplavljen bojom { $colour }. Neka provjera gleda i ondje gdje toj boji nije mjesto.
verify-skipped-path = preskočen put. Neka provjera prati Baltíka naredbom odigraj ili viđene_radnje; ako smije skakati, dodajte allows = "jump".
verify-token = neiskorišten pomoćnik, petlja, lista ili varijabla. Samo rješenje njima mora obaviti dio posla, i to u izvođenju koje se ocjenjuje.

manifest-syntax = Ovo nije TOML. Redak izgleda kao points = 5, title = "Krov" ili [[part]], a svaki se ključ piše samo jednom.
manifest-value = „{ $key }” mora biti { $wanted }.
manifest-unknown = „{ $key }” ovdje ništa ne znači. Može se upotrijebiti: { $known }.
manifest-in-table = [[{ $table }]] broj { $number }: { $problem }
manifest-version = Ovaj Baltík ne može pročitati zadatak. Možda je iz novije inačice.
manifest-seeds = Najveći dopušteni broj sjemena u jednom svijetu: { $limit }.
manifest-manual-and-checked = Dio koji ocjenjuje učitelj ne može imati i usporedbu, provjeru ili pravila.
manifest-checks-nothing = Dio ništa ne provjerava. Dodajte compare, check, pravilo ili manual = true.
manifest-no-checkpoint = Dio { $part } traži kontrolnu točku koje u rješenju nema. Ima ih { $count }.
manifest-wanted-table = tablica s imenom u dvostrukim uglatim zagradama
manifest-wanted-settings = popis konstanti s vrijednostima, na primjer {"{"} N = 5 {"}"}
manifest-wanted-points = cijeli broj od 0 do 10000
manifest-wanted-world = popis brojeva svjetova, brojeći od 1
manifest-wanted-aspect = "cells", "pixels", "wizard", "position", "printed" ili "texts"
manifest-wanted-allowance = "scene", "bank" ili "jump"
manifest-wanted-when = "end", "checkpoints" ili broj kontrolne točke
manifest-wanted-area = stupac, redak, širina i visina na pozornici, na primjer [0, 0, 15, 10]
manifest-wanted-item = popis brojeva predmeta
manifest-wanted-word = popis riječi jezika, ili "loop", "recursion" ili "variable"

topic-checks = Samo u provjeri zadatka
help-expect = Ako uvjet ne vrijedi, dio ne prolazi s tim razlogom, a polje se označi.
help-play = Izvodi učenikov program zadano vrijeme ili dok se nešto ne dogodi: najviše jedan korak, okret ili čaroliju, bez obzira na brzinu.
help-play_on = Izvodi učenikov program dok ne završi ili ne počne čekati unos, ali najdulje zadano vrijeme.
help-play_time = Milisekunde od početka učenikova programa.
help-has_ended = Je li učenikov program završio, stao zbog greške ili prekinut.
help-is_waiting = Čeka li učenikov program tipku, klik ili odgovor.
help-send_key = U sljedećoj izvedenoj sličici kratko pritisne tipku.
help-send_down = Drži tipku; "klik" je tipka miša.
help-send_up = Otpušta tipku.
help-send_text = Upisuje tekst, bez tipke Enter.
help-send_move = Pomiče miš na točku.
help-send_click = Klikne na točku.
help-seen_colour = Boja u točki učenikova zaslona, sa svime što je na vrhu.
help-seen_texts = Lista tekstova koji se mogu pročitati na učenikovu zaslonu.
help-seen_prints = Lista redaka koje je učenikov program ispisao.
help-seen_labels = Natpisi i pitanje postavljeno u zadanoj točki, svaki kao lista: tekst, PX, PY, širina, visina i boja.
help-seen_sprites = Likovi i vidljive kornjače, svaki kao lista: predmet te PX i PY središta.
help-seen_actions = Što je učenikov program učinio od prošlog upita: svaka radnja kao lista sa "step", "turn", "jump", "conjure", "put" ili "scene", s X i Y polja te s predmetom ili smjerom.
help-seen_drawing = Točke naslikane od početka ili od zadnje scene, svaka kao lista s PX, PY i bojom.
help-seen_costume = Predmet u koji se učenikov Baltík pretvorio, ili ništa.
help-seen_speed = Brzina učenikova Baltíka; 10 je beskonačna.
help-is_seen = Je li učenikov Baltík vidljiv.
manifest-wanted-kind = "build", "mend" ili "predict"
manifest-mend = Zadatak za popravak treba dio s max_changes i datoteku starter.bal koja se može pokrenuti.
manifest-predict = Zadatak za predviđanje ima jedan svijet s jednim sjemenom, a svaki dio samo uspoređuje "cells", "position" ili "printed" na kraju.
mark-too-changed = Previše je promjena. Imaš ih { $count }, a dopušteno je najviše { $limit }.
mark-not-prediction = Ovo je program, a zadatak je bio označiti što će se dogoditi.

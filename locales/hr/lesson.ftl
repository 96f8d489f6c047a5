# The classroom in the studio: the launcher's shelves, a pupil's lesson, and the teacher's table.

cli-edit-file = Zip s projektom, program, scena, banka, zadatak ili mapa zadataka; bez toga posljednji projekt
launcher-games = Igre i priče
launcher-course = Tečaj
launcher-own = Od učitelja
launcher-pupil = Tko si?
launcher-other-pupil = Nisi to ti? Klikni i promijeni ime.
launcher-teacher = Za učitelje
launcher-own-exercises = Otvori mapu zadataka
launcher-grade = Ocijeni predane radove
launcher-no-exercises = U ovoj mapi nema zadatka. Zadatak je mapa s datotekom exercise.toml.
player-solve = Programiraj to ti

register-title = Tko si?
register-first = Upiši svoje ime. Baltík pod njim čuva tvoje programe i bodove.
register-again = Klikni svoje ime. Ako ga još nema, upiši ga.
register-go = To sam ja

course-first-steps = Prvi koraci
course-house = Kućica
course-repetition = Ponavljanje
course-nested-loops = Petlja u petlji
course-helpers = Pomoćnici
course-conditions = Uvjeti
course-variables = Varijable
course-keys = Tipke
course-mouse = Miš
course-animation = Animacija
course-drawing = Crtanje
course-lists = Popisi
course-recursion = Rekurzija

lesson-stage = Pozornica
lesson-results = Cilj i rezultat
lesson-goal = Tvoj cilj
lesson-cell = Stupac { $x }, redak { $y }
lesson-points = Bodovi: { $points }
lesson-watch = Pokaži mi
lesson-check = Provjeri
lesson-hand-in = Predaj
hand-in-where = Kamo trebaš predati rad?
hand-in-done = Tvoje ime i program su u ovoj datoteci:
    { $file }
    Ako to nije učiteljeva mapa, datoteku još trebaš poslati.
lesson-other-world = Probaj drugi svijet
lesson-start-over = Počni zadatak ispočetka
lesson-unchecked = Kad misliš da je program točan, pritisni Provjeri.
lesson-checking = Provjeravam…
lesson-passed = Bravo! Bodovi: { $points }/{ $most }
lesson-next = Sljedeći zadatak
lesson-not-yet = Još ne. Bodovi: { $points }/{ $most }
lesson-outdated = Prije zadnje promjene: { $points }/{ $most }
lesson-manual = Ovo ocjenjuje učitelj.
lesson-see-run = Klikni da vidiš to izvođenje.

grading-which = Koji je zadatak razred predao?
grading-where = U kojoj su mapi ili zipu radovi?
grading-busy = Radim…
grading-again = Ponovno učitaj mapu
grading-csv = Za Excel
grading-html = Izvještaj
grading-save = Spremi rezultate
grading-run = Otvori izvođenje
grading-fewer = Bod manje
grading-more = Bod više
grading-full = Svi bodovi
lesson-endless = Tvoj program nikad ne završava. Vrti li se neka petlja zauvijek?
text-hint-finger = Počni pisati riječ i dodirni je na popisu.
course-texts = Tekstovi
course-sorting = Traženje i sortiranje
course-game = Vlastita igra
advice-empty-loop = Tvoja je petlja prazna pa ništa ne ponavlja. Povuci naredbe u nju.
advice-eraser = Gumica ostavlja crnu rupu. Kad želiš nešto pokupiti, na to mjesto dočaraj `{ $item }`.
advice-uncalled = Tvoj pomoćnik zna što treba raditi, ali ga nitko ne poziva. Stavi u program njegovu ikonu ili ime.
advice-few-passes = Skoro! Jedna se tvoja petlja treba ponoviti još jednom.
advice-many-passes = Skoro! Jedna se tvoja petlja ponavlja jednom previše.
advice-few-steps = Skoro! Negdje Baltík treba otići jedno polje dalje.
advice-many-steps = Skoro! Negdje Baltík ide jedno polje predaleko.
advice-other-way = Negdje se Baltík okreće na krivu stranu. Misli na njegovu lijevu i desnu ruku, a ne na svoju.

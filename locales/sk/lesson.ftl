# The classroom in the studio: the launcher's shelves, a pupil's lesson, and the teacher's table.

cli-edit-file = Zip s projektom, program, scéna, banka, úloha alebo priečinok úloh; bez neho posledný projekt
launcher-games = Hry a príbehy
launcher-course = Kurz
launcher-own = Od učiteľa
launcher-pupil = Kto si?
launcher-other-pupil = Nie si to ty? Klikni a zmeň meno.
launcher-teacher = Pre učiteľov
launcher-own-exercises = Otvoriť priečinok úloh
launcher-grade = Ohodnotiť odovzdané práce
launcher-no-exercises = V tomto priečinku žiadna úloha nie je. Úloha je priečinok so súborom exercise.toml.
player-solve = Naprogramuj to ty

register-title = Kto si?
register-first = Napíš svoje meno. Baltík si pod ním odloží tvoje programy a body.
register-again = Klikni na svoje meno. Ak tu ešte nie je, napíš ho.
register-go = To som ja

course-first-steps = Prvé kroky
course-house = Domček
course-repetition = Opakovanie
course-nested-loops = Cyklus v cykle
course-helpers = Pomocníci
course-conditions = Podmienky
course-variables = Premenné
course-keys = Klávesy
course-mouse = Myš
course-animation = Animácia
course-drawing = Kreslenie
course-lists = Zoznamy
course-recursion = Rekurzia

lesson-stage = Scéna
lesson-results = Cieľ a výsledok
lesson-goal = Tvoj cieľ
lesson-cell = Stĺpec { $x }, riadok { $y }
lesson-points = Body: { $points }
lesson-watch = Ukáž mi to
lesson-check = Skontrolovať
lesson-hand-in = Odovzdať
hand-in-where = Kam máš prácu odovzdať?
hand-in-done = Tvoje meno a program sú v tomto súbore:
    { $file }
    Ak to nie je učiteľov priečinok, musíš mu súbor ešte poslať.
lesson-other-world = Skúsiť iný svet
lesson-start-over = Začať úlohu odznova
lesson-unchecked = Keď si budeš myslieť, že je program správne, stlač Skontrolovať.
lesson-checking = Kontrolujem…
lesson-passed = Výborne! Body: { $points }/{ $most }
lesson-next = Ďalšia úloha
lesson-not-yet = Ešte nie. Body: { $points }/{ $most }
lesson-outdated = Pred poslednou zmenou: { $points }/{ $most }
lesson-manual = Toto hodnotí učiteľ.
lesson-see-run = Klikni a uvidíš tento beh.

grading-which = Ktorú úlohu trieda odovzdala?
grading-where = V ktorom priečinku alebo zipe sú práce?
grading-busy = Pracujem…
grading-again = Načítať priečinok znova
grading-csv = Pre Excel
grading-html = Správa
grading-save = Uložiť výsledky
grading-run = Otvoriť beh
grading-fewer = O bod menej
grading-more = O bod viac
grading-full = Plný počet bodov
lesson-endless = Tvoj program sa nikdy neskončí. Nebeží nejaký cyklus stále dokola?
text-hint-finger = Začni písať slovo a ťukni naň v ponuke.
course-texts = Texty
course-sorting = Hľadanie a triedenie
course-game = Vlastná hra
advice-empty-loop = Tvoj cyklus je prázdny, takže nič neopakuje. Potiahni príkazy dovnútra.
advice-eraser = Guma nechá čiernu dieru. Keď chceš niečo zobrať, vyčaruj na to miesto `{ $item }`.
advice-uncalled = Tvoj pomocník vie, čo má robiť, ale nikto ho nevolá. Daj do programu jeho ikonu alebo meno.
advice-few-passes = Už to skoro je! Jeden tvoj cyklus sa má zopakovať ešte raz.
advice-many-passes = Už to skoro je! Jeden tvoj cyklus sa opakuje raz navyše.
advice-few-steps = Už to skoro je! Niekde má Baltík dôjsť o políčko ďalej.
advice-many-steps = Už to skoro je! Niekde ide Baltík o políčko priďaleko.
advice-other-way = Niekde sa Baltík otáča na zlú stranu. Mysli na jeho ľavú a pravú ruku, nie na svoju.

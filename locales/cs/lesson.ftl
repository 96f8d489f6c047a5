# The classroom in the studio: the launcher's shelves, a pupil's lesson, and the teacher's table.

cli-edit-file = Zip s projektem, program, scéna, banka, úloha nebo složka úloh; bez něj poslední projekt
launcher-games = Hry a příběhy
launcher-course = Kurz
launcher-own = Od učitele
launcher-pupil = Kdo jsi?
launcher-other-pupil = Nejsi to ty? Klikni a změň jméno.
launcher-teacher = Pro učitele
launcher-own-exercises = Otevřít složku úloh
launcher-grade = Ohodnotit odevzdané práce
launcher-no-exercises = V této složce žádná úloha není. Úloha je složka se souborem exercise.toml.
player-solve = Naprogramuj to ty

register-title = Kdo jsi?
register-first = Napiš své jméno. Baltík si pod ním schová tvoje programy a body.
register-again = Klikni na své jméno. Pokud tu ještě není, napiš ho.
register-go = To jsem já

course-first-steps = První kroky
course-house = Domeček
course-repetition = Opakování
course-nested-loops = Cyklus v cyklu
course-helpers = Pomocníci
course-conditions = Podmínky
course-variables = Proměnné
course-keys = Klávesy
course-mouse = Myš
course-animation = Animace
course-drawing = Kreslení
course-lists = Seznamy
course-recursion = Rekurze

lesson-stage = Scéna
lesson-results = Cíl a výsledek
lesson-goal = Tvůj cíl
lesson-cell = Sloupec { $x }, řádek { $y }
lesson-points = Body: { $points }
lesson-watch = Ukaž mi to
lesson-check = Zkontrolovat
lesson-hand-in = Odevzdat
hand-in-where = Kam máš práci odevzdat?
hand-in-done = Tvoje jméno a program jsou v tomto souboru:
    { $file }
    Pokud to není učitelova složka, musíš mu soubor ještě poslat.
lesson-other-world = Zkusit jiný svět
lesson-start-over = Začít úlohu znovu
lesson-unchecked = Až si budeš myslet, že je program správně, stiskni Zkontrolovat.
lesson-checking = Kontroluji…
lesson-passed = Výborně! Body: { $points }/{ $most }
lesson-next = Další úloha
lesson-not-yet = Ještě ne. Body: { $points }/{ $most }
lesson-outdated = Před poslední změnou: { $points }/{ $most }
lesson-manual = Tohle hodnotí učitel.
lesson-see-run = Klikni a uvidíš tento běh.

grading-which = Kterou úlohu třída odevzdala?
grading-where = Ve které složce nebo zipu jsou práce?
grading-busy = Pracuji…
grading-again = Načíst složku znovu
grading-csv = Pro Excel
grading-html = Zpráva
grading-save = Uložit výsledky
grading-run = Otevřít běh
grading-fewer = O bod méně
grading-more = O bod více
grading-full = Plný počet bodů
lesson-endless = Tvůj program nikdy neskončí. Neběží nějaká smyčka pořád dokola?
text-hint-finger = Začni psát slovo a ťukni na něj v nabídce.
course-texts = Texty
course-sorting = Hledání a řazení
course-game = Vlastní hra
advice-empty-loop = Tvůj cyklus je prázdný, takže nic neopakuje. Přetáhni příkazy dovnitř.
advice-eraser = Guma nechá černou díru. Když chceš něco sebrat, vyčaruj na to místo `{ $item }`.
advice-uncalled = Tvůj pomocník ví, co má dělat, ale nikdo ho nevolá. Dej do programu jeho ikonu nebo jméno.
advice-few-passes = Už to skoro je! Jeden tvůj cyklus se má zopakovat ještě jednou.
advice-many-passes = Už to skoro je! Jeden tvůj cyklus se opakuje jednou navíc.
advice-few-steps = Už to skoro je! Někde má Baltík dojít o políčko dál.
advice-many-steps = Už to skoro je! Někde jde Baltík o políčko moc daleko.
advice-other-way = Někde se Baltík otáčí na špatnou stranu. Mysli na jeho levou a pravou ruku, ne na svou.

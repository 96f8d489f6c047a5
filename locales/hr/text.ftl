# The text editor.

text-cut = Izreži
text-copy = Kopiraj
text-paste = Zalijepi
text-select-all = Označi sve
text-comment = Komentar
text-tidy = Posloži
text-suggest = Predloži
text-find = Traži
text-sign = Upiši ovaj znak

text-find-what = Traži
text-replace-with = Zamijeni s
text-next = Sljedeće
text-previous = Prethodno
text-replace = Zamijeni
text-replace-all = Sve
text-not-found = nema toga
text-replaced = Broj zamjena: { $count }.

text-hint = Počni pisati naredbu, a tipka Tab će je dovršiti. Žarulja pokazuje sve što ovdje pristaje.
text-no-suggestion = Ovdje nema prijedloga.
text-too-long = To ne stane: program smije imati najviše { $megabytes } MB.
text-not-text = Ono što je kopirano nije tekst pa se ne može ovdje zalijepiti.
text-cannot-tidy = Program se još ne može posložiti. Najprije ispravi grešku označenu crvenom bojom.

text-about-helper = Tvoj vlastiti pomoćnik.
text-about-variable = Tvoje vlastito ime za vrijednost.
text-about-type = Tvoja vlastita vrsta objekta.
text-about-item = Predmet broj { $number }.
text-about-colour = Boja.
text-about-facing = Smjer u kojem Baltík može gledati.
text-about-value = Vrijednost koja ima svoje ime.

text-slot-name = IME
text-slot-condition = UVJET
text-keyword-language = U prvom retku kaže na kojem je jeziku program napisan.
text-keyword-repeat = Izvodi naredbe u bloku onoliko puta koliko kažeš.
text-keyword-forever = Izvodi naredbe u bloku stalno iznova, dok ih nešto ne prekine.
text-keyword-while = Ponavlja naredbe u bloku dok god uvjet vrijedi.
text-keyword-end = Zatvara petlju, uvjet, pomoćnika ili objekt.
text-keyword-if = Izvodi naredbe u bloku samo ako uvjet vrijedi.
text-keyword-else = Ono što se izvodi kad nijedan uvjet iznad ne vrijedi.
text-keyword-for = Broji od jednog broja do drugog, uključujući oba, i za svaki izvodi naredbe u bloku.
text-keyword-in = Izvodi naredbe u bloku za svaki element liste.
text-keyword-helper = Stvara tvoju vlastitu naredbu. Ono što treba znati napiši u zagrade iza imena.
text-keyword-return = Izlazi iz pomoćnika i može vratiti rezultat.
text-keyword-break = Odmah izlazi iz petlje.
text-keyword-continue = Preskače ostatak ovog kruga petlje.
text-keyword-const = Daje ime vrijednosti koja se nikad ne mijenja.
text-keyword-local = Stvara varijablu koju poznaje samo ovaj pomoćnik.
text-keyword-global = Kaže da varijabla pripada cijelom programu pa je dijele svi pomoćnici.
text-keyword-object = Opisuje vrstu objekta: što pamti i koje pomoćnike ima.
text-keyword-new = Stvara novi objekt zadane vrste.
text-keyword-self = Objekt čiji se pomoćnik upravo izvodi.
text-keyword-and = Vrijedi kad vrijede oba uvjeta.
text-keyword-or = Vrijedi kad vrijedi barem jedan od uvjeta.
text-keyword-not = Vrijedi kad uvjet ne vrijedi.
text-keyword-div = Dijeli i zaokružuje nadolje: 7 div 2 je 3.
text-keyword-mod = Ostatak pri dijeljenju: 7 mod 2 je 1.
text-keyword-less_than = Vrijedi kad je prvi broj manji. Isto je što i <.
text-keyword-greater_than = Vrijedi kad je prvi broj veći. Isto je što i >.
text-keyword-at_most = Vrijedi kad je prvi broj manji ili jednak. Isto je što i <=.
text-keyword-at_least = Vrijedi kad je prvi broj veći ili jednak. Isto je što i >=.
text-keyword-use = Dodaje pomoćnike, objekte i konstante iz druge datoteke projekta.
text-keyword-when = Izvodi naredbe unutra svaki put kad se nešto dogodi, usporedno s ostatkom programa.
text-keyword-key = Izvodi naredbe unutra pri svakom pritisku tipke.
text-keyword-click = Izvodi naredbe unutra pri svakom kliku na pozornicu.
text-keyword-clicked = Izvodi naredbe unutra pri svakom kliku na lik.
text-keyword-message = Izvodi naredbe unutra svaki put kad netko pošalje ovu poruku.
text-keyword-start = Pokreće pomoćnika usporedno i ne čeka ga.
text-keyword-until = Čeka dok uvjet ne počne vrijediti.

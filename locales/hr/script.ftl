# Errors and warnings about programs. A child of nine reads these: say what is wrong and what to do.

report-error = greška
report-warning = upozorenje
report-write = napiši
report-or = ili
report-delete = Izbriši ovaj redak.
report-called = u pomoćniku „{ $helper }”, pozvanom u retku { $line }{ $times ->
        [1] { "" }
        [one] { " " }({ $times } put)
       *[other] { " " }({ $times } puta)
    }
report-more-calls = ostalih poziva: { $count }

## Pieces of other messages: what should come here.

wanted-name = ime
wanted-value = vrijednost, na primjer broj
wanted-word = „{ $word }”

## Mistakes in writing.

syntax-too-long = Program je predug. Smije imati najviše { $megabytes } MB i { $lines } redaka.
syntax-too-deep = Ovdje je previše razina jedna u drugoj. Smije ih biti najviše { $limit }. Podijeli to na manje dijelove.
syntax-stray-character = Znaku „{ $character }” ({ $code }) ovdje nije mjesto. Izbriši ga ili ga stavi u tekst pod navodnicima.
syntax-use-instead = Baltík ovdje ne poznaje „{ $found }”. Umjesto toga napiši „{ $instead }”.
syntax-leave-out = Na kraju retka ne piše se „{ $found }”. Izbriši to.
syntax-unclosed-text = Ovaj tekst nema kraja. Iza njega dodaj navodnik ".
syntax-huge-number = Ovaj je broj prevelik za Baltíka.
syntax-decimal-comma = Decimalni broj piši s točkom, a ne sa zarezom: { $number }
syntax-expected = Ovdje treba stajati { $wanted }, a stoji „{ $found }”.
syntax-ends-early = Redak prerano završava. Još nedostaje { $wanted }.
syntax-unexpected = Baltík ne zna što ovdje znači „{ $found }”. Nedostaje li ispred zarez ili neki znak? Svaka naredba ide u svoj redak.
syntax-unclosed = Zagrada „{ $opening }” nije zatvorena. Dodaj „{ $closing }”.
syntax-not-statement = Ovo nije naredba. Redak počinje naredbom ili imenom i znakom =.
syntax-not-assignable = Ovdje se ništa ne može spremiti. Lijevo od = napiši ime.
syntax-keyword-as-helper = Pomoćnik se ne može zvati „{ $name }” jer ta riječ već ima svoj posao. Odaberi drugo ime.
syntax-unknown-language = Baltík ne poznaje jezik „{ $found }”. Napiši cs, sk, hr ili en.
syntax-late-language = „{ $word }” ide u prvi redak programa. Premjesti to onamo.
syntax-missing-end = Bloku „{ $block }” nedostaje „{ $end }”. Napiši „{ $end }” u redak iza njegove posljednje naredbe.
syntax-stray-end = Ovaj „{ $end }” nema što zatvoriti. Izbriši ga ili potraži grešku u retku gdje je njegov blok trebao početi.
syntax-stray-else = Iznad riječi „{ $word }” mora biti otvoren blok „{ $block }”. Je li prerano zatvoren?
syntax-second-else = Nakon dijela „{ $word }” bez uvjeta ne može doći još jedan dio. Stavi ga na posljednje mjesto.

## Slips that beginners often make.

slip-one-word = U imenu ne smije biti razmaka. Napiši ga kao jednu riječ: { $instead }
slip-space = Ispred broja nedostaje razmak. Napiši „{ $instead }”.
slip-braces = Baltík ne koristi vitičaste zagrade. Blok završava riječju „{ $end }” u zasebnom retku.
slip-brackets = Ovdje vrijednosti za „{ $name }” idu u zagrade: { $name }(…)
slip-own-line = „{ $name }” je nova naredba. Stavi je u zaseban redak.
slip-quotes = Tekst ide pod navodnike: "{ $text }"
slip-no-quotes = Ovdje napiši { $name } bez navodnika.
slip-key-name = Ime tipke ide pod navodnike: "{ $name }"
slip-usage = „{ $name }” je naredba pa ispred nje ne ide točka. Piši ovako: { $usage }
slip-direction = Ovdje treba { $wanted }. Za okret u stranu napiši samo posljednju riječ.
slip-divides = Znakovima // počinje komentar pa bi se ostatak retka preskočio. Za cjelobrojno dijeljenje napiši „{ $div }”. Ako je to komentar, započni ga znakom #.
slip-not-needed = Baltíku ne treba „{ $found }”.
slip-no-declaration = Varijablu ne treba najaviti. Nastaje kad prvi put dobije vrijednost pomoću =.
slip-one-variable = Svaka varijabla treba svoj redak.
slip-third-variable = Jedan redak postavlja samo jednu varijablu. Želiš li zamijeniti dvije vrijednosti, najprije jednu spremi u treću varijablu.
slip-spare-name = pomoćna
slip-until = Baltík ne poznaje „{ $found }”. Započni petlju riječju „{ $instead }” i uvjetom pod kojim se nastavlja.
slip-counting = Petlja koja broji piše se „{ $instead }”. Uključuje oba broja.
slip-body = Za ovo trebaju dva retka: naredba ide u sljedeći, a blok završava riječju „{ $end }”.
slip-indexes = Svako mjesto ide u svoje uglate zagrade.
slip-formatted = Baltík ne poznaje f ispred teksta. Tekstove i vrijednosti spoji pomoću +.
slip-answer = „{ $ask }” daje odgovor kao svoju vrijednost. Spremi ga u varijablu pomoću =.
slip-apostrophe = Apostrof prerano završava ovaj tekst. Stavi tekst u dvostruke navodnike.
slip-thousands = U broju ne smije biti razmaka. Ako su to dva broja, stavi zarez između njih.
slip-half-comparison = Sa svake strane veznika treba biti cijela usporedba. Ponovno napiši što se uspoređuje.
slip-times = Za množenje napiši *.
slip-line-numbers = Ovi su redci kopirani s brojevima redaka. Izbriši brojeve.

## Mistakes in meaning, found before the program runs.

check-unknown = Baltík ne poznaje „{ $name }”. Provjeri kako se to piše. Varijabla najprije mora dobiti vrijednost, a tekst ide pod navodnike.
check-misspelt = Baltík ne poznaje „{ $name }”. Misliš li na „{ $nearest }”?
check-other-language = Riječ „{ $name }” nije na istom jeziku kao ostatak programa. Umjesto nje napiši „{ $instead }”.
check-elsewhere = Varijabla „{ $name }” pripada drugom pomoćniku i samo je on poznaje. Ako treba biti zajednička, ondje ispred nje napiši „{ $global }”.
check-bare-field = Ako želiš „{ $name }” ovog objekta, napiši „{ $instead }”.
check-unknown-type = Nijedna vrsta objekta ne zove se „{ $name }”. Najprije je opiši: „{ $object } { $name }”.
check-unknown-member = Objekt nema ništa što se zove „{ $name }”. Dodaj to u njegov opis.
check-twice = Ime „{ $name }” već je zauzeto. Odaberi drugo.
check-constant = „{ $name }” je konstanta pa ne može dobiti novu vrijednost. Za ono što se mijenja uzmi varijablu.
check-argument-count = „{ $name }” treba { $wanted } { $wanted ->
        [one] vrijednost
       *[other] vrijednosti
    }, a dobiva { $given }.
check-usage = „{ $name }” ne može primiti { $given } { $given ->
        [one] vrijednost
       *[other] vrijednosti
    }. Piši ovako: { $usage }
check-no-value = „{ $name }” nešto radi, ali ne daje vrijednost. Stavi to u zaseban redak.
check-needs-new = Ako želiš stvoriti objekt, napiši „{ $instead }”.
check-unused-value = „{ $name }” samo daje vrijednost s kojom se ništa ne radi. Spremi je pomoću = ili je pokaži naredbom „{ $print }”.
check-bare-item = „{ $name }” je predmet. Ako ga želiš dočarati, napiši „{ $conjure } { $name }”.
check-not-callable = „{ $name }” nije ni naredba ni pomoćnik. Nedostaje li iza toga = ili neki drugi znak?
check-outside-loop = „{ $word }” radi samo unutar petlje.
check-outside-helper = „{ $word }” radi samo unutar pomoćnika.
check-outside-object = „{ $word }” radi samo u pomoćniku koji pripada objektu.
check-not-at-top = „{ $word }” ne može biti unutar drugog bloka. Premjesti to van.
check-inside-object = U objektu su samo njegove vrijednosti, na primjer „x = 0”, i njegovi pomoćnici. Premjesti ovaj redak u pomoćnika.
check-never-returns = Pomoćnik „{ $name }” ne vraća vrijednost. Dodaj u njega „{ $word }” i vrijednost.
check-lost-result = Vrijednost ovog poziva gubi se pa pomoćnik ništa ne vraća. Ispred njega napiši „{ $word }”.
check-hides = Tvoje „{ $name }” skriva Baltíkovo „{ $name }”. Ako misliš na naredbu, napiši je bez =. Inače odaberi drugo ime.
check-calls-itself = Tvoj pomoćnik „{ $name }” skriva Baltíkovo „{ $name }” pa poziva sam sebe. Daj mu drugo ime.
check-scratch = Ovo mijenja varijablu „{ $name }” cijelog programa. Ako pomoćnik treba imati svoju, napiši „{ $local }”. Ako treba biti zajednička, napiši „{ $global }”.
check-two-spellings = „{ $name }” i „{ $first }” isto su ime jer se ne gledaju ni velika slova ni kvačice. Preimenuj jedno ili piši oba jednako.
check-never-equal = „{ $name }” nikad neće biti { $found }. To je { $wanted }.
check-bare-time = Vrijeme bez jedinice mjeri se u milisekundama, a { $time } ms prekratko je da bi se vidjelo. Dodaj s za sekunde ili ms.
check-random-decimal = „{ $name }” daje samo cijele brojeve. Za decimalni izvuci veći broj i podijeli ga.
check-no-pass = Ova petlja broji u suprotnom smjeru od zadnjeg broja pa se uopće ne bi izvela. Broji „{ $instead }”.
check-chain = Drugi znak = uspoređuje pa bi se spremila istina ili laž. Postavi svaku varijablu u njezinu retku ili stavi usporedbu u zagrade.
check-no-picture = Predmet { $item } nema sliku pa se ništa neće vidjeti. Provjeri njegov broj.
check-scene-without-picture = Predmet { $item } u ovoj sceni nema sliku pa se neće vidjeti.
check-empty-bank = Banka { $bank } ne postoji pa se ništa neće vidjeti.

set-unknown = Program nema konstantu „{ $name }”. Ima ove: { $known }
set-no-constants = Program nema konstanti pa se „{ $name }” ne može postaviti.
set-value = Konstanta „{ $name }” mora biti { $wanted }, a ne „{ $found }”.

## Pieces of other messages: what a value is. Each is in the nominative.

found-word = „{ $value }”
found-number = broj { $value }
found-key = tipka „{ $value }”
found-text = tekst "{ $value }"
found-object = objekt { $value }
found-list = lista
found-colour = boja
found-stopwatch = štoperica
found-turtle = kornjača
found-group = skupina kornjača

## Pieces of other messages: what a value should be. Each is in the nominative.

kind-number = broj
kind-not-negative = broj 0 ili veći
kind-whole = cijeli broj
kind-count = cijeli broj 0 ili veći
kind-between = cijeli broj od { $low } do { $high }
kind-truth = istina ili laž
kind-item = predmet: njegovo ime ili broj od 1 do 150, od 1001 do 1150 i tako dalje
kind-item-name = predmet
kind-speed = cijeli broj od 0 do 9 ili „{ $words }”
kind-repeats = cijeli broj 1 ili veći, ili „{ $words }”
kind-facing = smjer ({ $words })
kind-colour = boja ({ $words }…)
kind-key = ime tipke pod navodnicima (slovo, znamenka, { $words })
kind-text = tekst pod navodnicima
kind-list = lista
kind-list-or-text = lista ili tekst
kind-points = lista točaka, na primjer [[0, 0], [50, 20]]
kind-stopwatch = štoperica
kind-turtle = kornjača
kind-group = skupina kornjača
kind-turtles = kornjača ili skupina kornjača

## Errors while the program runs.

run-failed = { $reason }
run-unset = Varijabla „{ $name }” još nema vrijednost. Zadaj je znakom = prije nego što ovaj redak dođe na red.
run-operands = „{ $operator }” ne radi s ovim parom: { $left } i { $right }.
run-unordered = Baltík ne može reći što je veće: { $left } ili { $right }.
run-text-for-number = Ovdje treba broj, a ovo je { $found }. Pretvori ga u broj pomoću { $convert }(…).
run-add-or-join = Treba li { $found } pribrojiti ili spojiti? Za zbrajanje brojeva napiši { $add }(…), a za spajanje tekstova { $join }(…).
run-adds-to-list = Znak + ne dodaje vrijednost u listu. Upotrijebi „{ $append }”.
run-not-number = Ovdje treba broj, a ovo je { $found }.
run-not-whole = Ovdje treba cijeli broj, a ovo je { $found }.
run-not-condition = Uvjet je istina ili laž, a ovo je { $found }. Usporedi to s nečim, na primjer x = 1.
run-division-by-zero = Nulom se ne može dijeliti.
run-overflow = Rezultat je prevelik za Baltíka.
run-no-result = „{ $command }” nema rezultat za ove brojeve.
run-zero-stride = Petlja koja broji po 0 nikamo ne bi stigla. Broji po nekom drugom broju.
run-not-sequence = Ovdje treba lista ili tekst, a ovo je { $found }.
run-not-changeable = Mijenjati se mogu samo elementi liste, a ovo je { $found }.
run-index = Ovdje nema mjesta { $index }. Mjesta imaju brojeve od 0 do { $last }.
run-negative-index = Ovdje nema mjesta { $index }. Mjesta se broje od 0, a zadnje je { $length }(…) - 1.
run-empty = Nema se što uzeti: prazno je.
run-not-object = Samo objekt može imati „{ $member }”, a ovo je { $found }.
run-no-member = Objekt { $class } nema ništa što se zove „{ $member }”.
run-not-field = „{ $member }” je pomoćnik pa ne može dobiti novu vrijednost.
run-not-method = „{ $member }” je vrijednost, a ne pomoćnik, pa se ne može pozvati.
run-argument = U naredbi „{ $command }” { $parameter } mora biti { $wanted }, a ovo je { $found }.
run-no-scene = Nema scene „{ $name }”. Njezina datoteka (.scene ili stara, npr. .S01) ide u mapu programa.
run-wrong-scene = Ova se scena ne može učitati. { $problem }
run-no-sprite = Lik { $number } još ne postoji. Najprije ga stvori naredbom „{ $command }”.
run-past-bank = Od predmeta { $first } do kraja njegove banke nema toliko slika ({ $count }).
run-too-many-turtles = Nema mjesta za nove kornjače. Smije ih biti najviše { $limit }, a toliko i skupina.
run-too-many-calls = Previše je poziva pomoćnika jedan u drugome: { $limit }. Poziva li neki pomoćnik bez prestanka sam sebe?
run-too-much-memory = Vrijednosti programa popunile su svu njegovu memoriju, { $megabytes } MB. Raste li neka lista ili tekst bez kraja?
run-too-much-work = Toliko posla Baltík ne može obaviti odjednom: najviše { $limit } koraka. Uzmi kraće liste ili tekstove.
run-too-much-printed = Program je previše ispisao. Smije najviše { $lines } redaka ili { $megabytes } MB. Ispisuje li u beskonačnoj petlji?
run-type-a-number = To nije broj. Pokušaj ponovno.
tune-note = „{ $found }” nije nota. Piši C, D, E, F, G, A ili H, npr. C4 ili Fis5, a crticu za stanku.
tune-length = „{ $found }” nema ispravno trajanje. Iza dvotočja ide od 1/64 do 64 dobe, npr. C:2 ili C:1/2.
tune-too-long = Melodija može imati najviše { $notes } nota, a odjednom ih smije zvučati { $together }.
use-missing = U projektu nema datoteke „{ $name }” s nastavkom .bal.
use-too-much = Program može koristiti najviše { $limit } datoteka, ukupno { $megabytes } MB.
use-circle = Datoteka „{ $name }” koristi samu sebe, možda preko druge. Ono što trebaju obje premjesti u treću.
use-not-run = Ovaj bi redak promijenio „{ $name }”, ali se naredbe iz dodane datoteke ne izvode. Stavi ga u pomoćnika i pozovi njega.
check-unheard = Ništa ne čeka poruku „{ $name }”. Misliš li na „{ $nearest }”?
check-sprite-number = Broj lika mora biti od 1 do { $limit }.
run-too-many-sprites = Odjednom može biti najviše { $limit } likova. Ukloni one koji više ne trebaju.
run-removed-sprite = Lik { $number } već je uklonjen. Prije nego što ga upotrijebiš, provjeri ga naredbom „{ $test }”.
run-too-many-tasks = Odjednom se izvodi više od { $limit } skripti. Pokreće li ih neka petlja bez kraja?
run-event = U ovom događaju treba biti { $wanted }, a ovo je { $found }.
run-no-key = Ovog ključa nema u tablici: { $key }. Najprije to provjeri naredbom „{ $test }”.
run-not-key = Ključ tablice je tekst ili broj, a ovo je { $found }.
run-no-sound = Nema zvuka „{ $name }”. Dodaj u projekt njegovu datoteku WAV ili Ogg ili odaberi jedan od ovih: { $known }.
run-no-file = U projektu nema tekstne datoteke „{ $name }”. Provjeri kako se piše. Ako program sam sastavlja ime, ono mora negdje pisati i pod navodnicima, osim broja na kraju.
run-unreadable = { $problem }
run-not-rememberable = Zapamtiti se mogu samo brojevi, tekstovi, istina i laž te njihove liste i tablice, a ovo je { $found }.
run-too-much-remembered = Projekt može zapamtiti najviše { $kilobytes } kB.
found-table = tablica
kind-table = tablica
kind-instrument = ime glazbala pod navodnicima ({ $words })
kind-sprite = lik ili broj od 1 do { $high }
kind-sprites = lik ili lista likova
kind-items = predmet ili lista predmeta
wanted-helper = poziv pomoćnika
wanted-file = ime datoteke pod navodnicima
wanted-event = događaj, npr. tipka, klik ili poruka
check-needs-quotes = „{ $name }” je ovdje ime pa treba navodnike.
check-item-as-sprite = „{ $name }” je slika, a ne lik. Stvori lik naredbom „{ $command }”, spremi ga u varijablu i nju upotrijebi ovdje.
check-named-after-item = „{ $name }” je ime slike pa se varijabla mora zvati drukčije.

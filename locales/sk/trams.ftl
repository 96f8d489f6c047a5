# The trams exercise. The line of advice has room for 78 letters.

trams-length = Dĺžka: { $length }
trams-count = Električky: { $count }
trams-begin = Drž ľavé tlačidlo myši a nakresli trať.
trams-draw-on = Kresli ďalej! Prvá električka vyrazí pri dĺžke { $length }.
trams-lead-back = Kresli ďalej alebo doveď trať do žltého krúžku a uzavri ju.
trams-waiting = Električkám sa minuli koľajnice. Dokresli ďalšie!
trams-circling = Trať je uzavretá a električky jazdia stále dookola.
trams-track-full = Koľajnice sa minuli. Klikni do žltého krúžku a trať sa uzavrie.
trams-depot-empty = Vozovňa je prázdna, ďalšie električky už nevyrazia.
trams-close-here = Tu okruh uzavrieš!
trams-closed-here = Nastupovať!
trams-wanted = číslo 1 alebo väčšie

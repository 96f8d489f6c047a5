# The trams exercise. The line of advice has room for 78 letters.

trams-length = Délka: { $length }
trams-count = Tramvaje: { $count }
trams-begin = Drž levé tlačítko myši a nakresli trať.
trams-draw-on = Kresli dál! První tramvaj vyjede při délce { $length }.
trams-lead-back = Kresli dál, nebo doveď trať do žlutého kroužku a uzavři ji.
trams-waiting = Tramvajím došly koleje. Přikresli další!
trams-circling = Trať je uzavřená a tramvaje jezdí pořád dokola.
trams-track-full = Koleje došly. Klikni do žlutého kroužku a trať se uzavře.
trams-depot-empty = Vozovna je prázdná, další tramvaje už nevyjedou.
trams-close-here = Tady okruh uzavřeš!
trams-closed-here = Nastupovat!
trams-wanted = číslo od 1 výš

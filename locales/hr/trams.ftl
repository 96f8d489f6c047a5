# The trams exercise. The line of advice has room for 78 letters.

trams-length = Duljina: { $length }
trams-count = Tramvaji: { $count }
trams-begin = Drži lijevu tipku miša i nacrtaj prugu.
trams-draw-on = Crtaj dalje! Prvi tramvaj kreće kad duljina bude { $length }.
trams-lead-back = Crtaj dalje ili dovedi prugu u žuti krug da je zatvoriš.
trams-waiting = Tramvajima je ponestalo pruge. Nacrtaj još!
trams-circling = Pruga je zatvorena i tramvaji stalno voze ukrug.
trams-track-full = Tračnice su potrošene. Klikni u žuti krug da zatvoriš prugu.
trams-depot-empty = Spremište je prazno pa novih tramvaja više nema.
trams-close-here = Ovdje zatvori krug!
trams-closed-here = Svi u tramvaj!
trams-wanted = broj od 1 naviše

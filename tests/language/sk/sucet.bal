súčet = 0
pre číslo od 1 do 10 po 3
    ak číslo väčší_ako 1 a nie číslo = 7
        súčet += číslo
    inak
        krok
    koniec
koniec
kým dĺžka(text(súčet)) < 3
    súčet *= 2
koniec
vypíš súčet, baltík_x, nič  // prints: 112 2 nič
// ---
// flags: --lang sk
vypíš zoznam(2, 0)[5]  // error: Miesto 5 tu nie je.

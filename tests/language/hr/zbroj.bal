i = 0
kraj = 3
Đak = "Ana"
dok i < kraj i ne laž
    i += 1
    čaraj zid
    korak
kraj
za slovo u dak
    ako slovo = "n"
        prekini
    kraj
kraj
ispiši i, slovo, predmet(3, 9), istina  // prints: 3 n 2 istina
// ---
// flags: --lang hr
ponovi 3  // error: nedostaje „kraj”
    lijevo 1  // error: ne može primiti 1 vrijednost.

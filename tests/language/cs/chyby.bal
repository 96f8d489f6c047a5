// flags: --lang cs
otoč se východ  // error: jedno slovo: otoč_se
opakuj 3 krát  // error: se „krát“ nepíše
konec
čarj 2  // error: Nemá to být „čaruj“?
vlevo 1, 2  // error: nemůže dostat 2 hodnoty
vpravo 1, 2, 3, 4, 5  // error: nemůže dostat 5 hodnot.
rychlost "x"  // error: musí být RYCHLOST celé číslo od 0 do 9

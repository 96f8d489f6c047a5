rychlost 7
pomocník zeď(šířka)
    opakuj šířka
        čaruj 2
        popojdi
    konec
konec
zeď 3
pro i od 1 do 5
    když i mod 2 = 0 a vpředu = 1
        vypiš "sudé", i  // prints: sudé 2
        // prints: sudé 4
    konec
konec
CARUJ strom
vlevo_vbok
vypiš předmět(3, 9), předmět(4, 9), směr, pravda, nic  // prints: 2 12 sever pravda nic

// loses: nothing
konstanta AUTHOR = "Ana"
konstanta SLOVA = "abcdefghijkl"

pomoćnik stavi_znak(polje, znak_igrača)
    ploča[polje] = znak_igrača
    napiši_na_sredinu znak_igrača, 330 + polje mod 12 * 20, 250 - polje div 12 * 20, žuta
    za korak_niza u [[1, 0], [0, 1], [1, 1], [1, -1]]
        niz = [polje]
        za strana u [1, -1]
            x = polje mod 12 + strana * korak_niza[0]
            y = polje div 12 + strana * korak_niza[1]
            dok 0 <= x < 12 i 0 <= y < 12 i ploča[12 * y + x] = znak_igrača
                dodaj niz, 12 * y + x
                x += strana * korak_niza[0]
                y += strana * korak_niza[1]
            kraj
        kraj
        ako duljina(niz) >= 5
            za p u niz
                pravokutnik 320 + p mod 12 * 20, 248 - p div 12 * 20, 21, 21, crvena, 2
            kraj
            napiši "Pobjednik: " + ime, 10, 120
            završi
        kraj
    kraj
kraj

pomoćnik čovjekov_potez
    ponovi stalno
        upis = pitaj("Potez: ", 10, 30)
        polje = nađi(imena, upis)
        ako polje >= 0 i ploča[polje] = ""
            vrati polje
        kraj
        napiši upis + " nije slobodno polje.", 10, 60, crvena
    kraj
kraj

nevidljiv
ploča = lista(144, "")
imena = []
za i od 0 do 143
    dodaj imena, SLOVA[i mod 12] + (i div 12 + 1)
    pravokutnik 320 + i mod 12 * 20, 248 - i div 12 * 20, 21, 21, siva
kraj
za i od 0 do 11
    napiši_na_sredinu velika_slova(SLOVA[i]), 330 + 20 * i, 272
    napiši i + 1, 296, 250 - 20 * i
kraj
na_redu_čovjek = pitaj("Počinješ ti? (n = ne) ", 10, 30) <> "n"
za broj_poteza od 0 do 59
    ako na_redu_čovjek
        ime = "ti"
        stavi_znak čovjekov_potez, "XO"[broj_poteza mod 2]
    inače
        ime = AUTHOR
        odabir = slučajni_broj(0, 143)
        dok ploča[odabir] <> ""
            odabir = slučajni_broj(0, 143)
        kraj
        napiši "Računalo: " + imena[odabir], 10, 90
        stavi_znak odabir, "XO"[broj_poteza mod 2]
    kraj
    na_redu_čovjek = ne na_redu_čovjek
kraj
napiši "Neriješeno.", 10, 120

// loses: nothing
konštanta D1 = 1000
konštanta D2 = 300
neviditeľný
obrazovka 640, 480
body = []
celkom = 0
okruh = nepravda
vozy = nová_skupina
ciele = []
prešla = 0
opakuj stále
    ak myš_stlačená a nie okruh
        ak body <> []
            koncový = body[dĺžka(body) - 1]
            celkom += vzdialenosť(koncový[0], koncový[1], myš_x, myš_y)
        koniec
        pridaj body, [myš_x, myš_y]
        ak dĺžka(vozy) > 0 a vzdialenosť(body[0][0], body[0][1], myš_x, myš_y) < 10
            okruh = pravda
            pridaj body, body[0]
            skry_ukazovateľ
        koniec
    koniec
    pre i od 1 do dĺžka(body) - 1
        čiara body[i - 1][0], body[i - 1][1], body[i][0], body[i][1]
    koniec
    napíš "Trať: " + zaokrúhli(celkom, 1), 500, 450
    ak nie okruh a celkom >= D1 a (ciele = [] alebo prešla >= D2)
        k = nová_korytnačka(body[0][0], body[0][1])
        pero_hore k
        pridaj vozy, k
        pridaj ciele, 1
        prešla = 0
    koniec
    ak ciele <> [] a (okruh alebo ciele[0] < dĺžka(body))
        pre i od 0 do dĺžka(vozy) - 1
            k = vozy[i]
            b = body[ciele[i] mod dĺžka(body)]
            zamier k, b[0], b[1]
            kus = min(1, vzdialenosť(korytnačka_x(k), korytnačka_y(k), b[0], b[1]))
            dopredu k, kus
            ak kus < 1
                ciele[i] += 1
            koniec
        koniec
        prešla += kus
    koniec
    čakaj 30 ms
koniec

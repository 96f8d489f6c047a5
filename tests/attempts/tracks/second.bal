// loses: nothing
pomocník silnice(x, y, šířka, výška)
    smaž_scénu
    pro i od 0 do šířka
        polož asfalt, x + i, y
        polož asfalt, x + i, y + výška
    konec
    pro i od 0 do výška
        polož asfalt, x, y + i
        polož asfalt, x + šířka, y + i
    konec
    přesuň_se x, y
    otoč_se jih
    opakuj 2
        popojdi výška
        vlevo
        popojdi šířka
        vlevo
    konec
konec

pomocník dojdi(x, y)
    dokud baltík_x <> x
        otoč_se [západ, východ][(znaménko(x - baltík_x) + 1) / 2]
        popojdi
    konec
    dokud baltík_y <> y
        otoč_se [sever, jih][(znaménko(y - baltík_y) + 1) / 2]
        popojdi
    konec
konec

přeměň_se červené_auto
rychlost 7
silnice 1, 1, 4, 2
silnice 3, 2, 9, 6
dokud ne myš_stisknuta a ne stisknuto("space") a další_klávesa = nic
konec
ukaž_banku 21
vlastní_podoba
rychlost 3
díly = [21035, 21018, 21011, 21037, 21029, 21123, 21115, 21110, 21133, 21143]
pro i od 0 do 9
    místo = díly[i] - 21001
    dojdi místo mod 15 + 1, místo div 15
    otoč_se západ
    čaruj 1
    dojdi 2 + i mod 5, 4 + i div 5
    otoč_se západ
    čaruj díly[i]
konec
dojdi 0, 9
otoč_se východ
čekej_na_klávesu

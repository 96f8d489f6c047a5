// loses: nothing
pomoćnik nova_bačva
    stavi bačva_benzina, slučajni_broj(2, 6), slučajni_broj(3, 6)
kraj

brzina 9
za x od 2 do 6
    za y od 3 do 6
        stavi trava, x, y
    kraj
kraj
stavi formula, 10, 5
lik 1, malo_z, 120, 20
skoči 2, 3
brzina 4
skupljeno = 0
nova_bačva
dok skupljeno < 22
    napiši "Bačve: " + skupljeno + "    22", 10, 12
    napiši "Vrijeme " + vrijeme div 60000 + ":" + vrijeme div 1000 mod 60 + ":" + vrijeme mod 1000 div 10, 400, 12
    za par u [["left", zapad], ["right", istok], ["up", sjever], ["down", jug]]
        ako pritisnuto(par[0])
            okreni_se par[1]
            korak
        kraj
    kraj
    ako predmet(baltik_x, baltik_y) = bačva_benzina
        stavi trava, baltik_x, baltik_y
        skupljeno += 1
        nova_bačva
    kraj
    čekaj 50
kraj
obriši_scenu
reci "Sve su bačve tu!"

// loses: nothing
pomoćnik tuče(p, a, b, x, y)
    f = p[b][a]
    dx = x - a
    dy = y - b
    ako dx = 0 i dy = 0
        vrati laž
    inače ako f = "S" ili f = "M"
        vrati max(abs(dx), abs(dy)) = 1
    inače ako f = "T" i dx * dy <> 0 ili f = "L" i abs(dx) <> abs(dy)
        vrati laž
    kraj
    za n od 1 do max(abs(dx), abs(dy)) - 1
        ako sadrži("STL", p[b + n * predznak(dy)][a + n * predznak(dx)])
            vrati laž
        kraj
    kraj
    vrati istina
kraj

pomoćnik napadnuto(p, x, y)
    za n od 0 do 63
        ako sadrži("STL", p[n div 8][n mod 8]) i tuče(p, n mod 8, n div 8, x, y)
            vrati istina
        kraj
    kraj
    vrati laž
kraj

pomoćnik matiran(p)
    za y od max(0, my - 1) do min(7, my + 1)
        za x od max(0, mx - 1) do min(7, mx + 1)
            ako p[y][x] = "S" ili ne napadnuto(p, x, y)
                vrati laž
            kraj
        kraj
    kraj
    vrati istina
kraj

ploča = lista(8, lista(8, "."))
ispiši "Upiši ploču:"
za r od 0 do 7
    upis = pitaj("Redak " + (r + 1) + ":")
    za c od 0 do 7
        ploča[r][c] = upis[c]
        ako upis[c] = "M"
            mx = c
            my = r
        kraj
    kraj
kraj
za iz od 63 do 0 po -1
    figura = ploča[iz div 8][iz mod 8]
    za na od 63 do 0 po -1
        ako sadrži("STL", figura) i ploča[na div 8][na mod 8] = "." i tuče(ploča, iz mod 8, iz div 8, na mod 8, na div 8)
            poslije = kopija(ploča)
            poslije[iz div 8][iz mod 8] = "."
            poslije[na div 8][na mod 8] = figura
            ako matiran(poslije)
                za niz u poslije
                    ispiši spoji(niz, "")
                kraj
                završi
            kraj
        kraj
    kraj
kraj

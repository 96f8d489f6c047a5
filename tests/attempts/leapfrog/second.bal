// loses: nothing
konstanta M = 6
konstanta N = 7
konstanta VYS = 4
konstanta SIR = 6

objekt Pole
    x = 0
    y = 0
    kámen = nic

    pomocník init(x, y)
        já.x = x
        já.y = y
        když já.je_žluté a (y < 2 nebo y > N - 3)
            já.kámen = [modrá, červená][min(1, y div 2)]
        konec
        já.ukaž
    konec

    pomocník je_žluté
        vrať (já.x + N - 1 - já.y) mod 2 = 0
    konec

    pomocník ukaž
        plný_obdélník já.x * SIR * 8, já.y * VYS * 16, SIR * 8, VYS * 16, šedá
        když já.je_žluté
            plný_obdélník já.x * SIR * 8, já.y * VYS * 16, SIR * 8, VYS * 16, žlutá
        konec
        když já.kámen <> nic
            plný_obdélník já.x * SIR * 8 + 8, já.y * VYS * 16 + 16, SIR * 8 - 16, VYS * 16 - 32, já.kámen
        konec
    konec

    pomocník je_pod_myší
        vrať myš_x div (SIR * 8) = já.x a myš_y div (VYS * 16) = já.y
    konec
konec

pomocník smí(z, kam)
    délka_tahu = abs(z.x - kam.x)
    když kam.kámen <> nic nebo délka_tahu <> abs(z.y - kam.y) nebo délka_tahu > 2
        vrať nepravda
    konec
    vrať délka_tahu = 1 nebo deska[(z.y + kam.y) / 2 * M + (z.x + kam.x) / 2].kámen <> nic
konec

pomocník vyhrál(barva, řádek)
    kameny = []
    pro p v část(deska, řádek * M, 2 * M)
        když p.je_žluté
            přidej kameny, p.kámen
        konec
    konec
    vrať obsahuje(kameny, barva) a ne obsahuje(kameny, nic)
konec

pomocník klikni(p)
    když vybrané = nic a p.kámen = hráč
        vybrané = p
        pro i od 2 do SIR - 2
            kruh (p.x * SIR + i) * 8, (p.y + 0.5) * VYS * 16, 2, černá
        konec
    jinak když p = vybrané
        vybrané = nic
        p.ukaž
    jinak když vybrané <> nic a smí(vybrané, p)
        p.kámen = hráč
        vybrané.kámen = nic
        p.ukaž
        vybrané.ukaž
        vybrané = nic
        hráč = [červená, modrá][najdi([modrá, červená], hráč)]
    jinak
        tón 200, 150
    konec
konec

neviditelný
obrazovka M * SIR * 8 + 60, N * VYS * 16
deska = []
pro i od 0 do M * N - 1
    přidej deska, nový Pole(i mod M, i div M)
konec
hráč = červená
vybrané = nic
drženo = nepravda
dokud ne stisknuto("escape")
    plný_obdélník šířka_obrazovky - 40, 0, 40, 30, hráč
    když myš_stisknuta a ne drženo
        pro políčko v deska
            když políčko.je_pod_myší
                klikni políčko
            konec
        konec
        když vyhrál(červená, 0) nebo vyhrál(modrá, N - 2)
            vypiš "Vyhrává ten, kdo právě táhl."
            skonči
        konec
    konec
    drženo = myš_stisknuta
konec

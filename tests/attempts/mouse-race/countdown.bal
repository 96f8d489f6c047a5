// loses: nothing
// The car stands through a countdown.
neviditelný
plný_obdélník 0, 0, 585, 290, tmavě_zelená
plná_elipsa 10, 10, 400, 270, tmavě_šedá
plná_elipsa 55, 55, 310, 180, tmavě_zelená
figurka 1, cílová_čára_sj, 210, 32
napiš "Jméno", 430, 20
jméno = ""
opakuj stále
    napiš jméno + "_", 430, 44
    stisk = čekej_na_klávesu
    když stisk = "enter"
        přeruš
    jinak když stisk = "space"
        jméno += " "
    jinak
        jméno += text(stisk)
    konec
konec
auto = nová_želva(200, 32)
zvedni_pero auto
tvar_želvy auto, modrá_formule_shora
kola = 0
byl_dole = nepravda
nabourané = nepravda
pro n od 3 do 1 po -1
    napiš n, 430, 130, červená
    čekej 1 s
konec
start = čas
dokud čas - start < 30 s
    napiš kola + 1 + ". kolo", 430, 100, světle_modrá
    napiš "Zbývá 0:" + (30000 - čas + start) div 1000, 430, 130, červená
    kus = vzdálenost(želva_x(auto), želva_y(auto), myš_x, myš_y)
    když kus < 10
        nabourané = nepravda
    konec
    když ne nabourané a kus > 3
        zamiř auto, myš_x, myš_y
        dopředu auto, 3
        když barva_bodu(želva_x(auto), želva_y(auto)) <> tmavě_šedá
            dopředu auto, -3
            nabourané = pravda
        konec
    konec
    když želva_y(auto) > 200
        byl_dole = pravda
    jinak když byl_dole a želva_y(auto) < 60 a želva_x(auto) > 210
        byl_dole = nepravda
        kola += 1
    konec
konec
napiš "Ujetá kola: " + kola, 430, 200, žlutá

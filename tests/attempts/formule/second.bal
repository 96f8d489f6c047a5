// loses: nothing
pomocník tam_a_zpět(kroky)
    popojdi kroky
    vlevo
    vlevo
konec

neviditelný
figurka 1, formule, 0, střed_y(2)
x = 4
pro písmeno v [2021, 2030, 2033, 2028, 2036, 2027, 2020]
    klouzej 1, střed_x(x - 2), střed_y(2), 400
    čekej_na_figurku 1
    polož písmeno, x, 2
    čekej 200
    x += 1
konec
odstraň_figurku
smaž_scénu
viditelný
pro x od 1 do 10
    polož bramborová_nať, x, 9
konec
polož náklaďák_vzadu, 2, 8
polož náklaďák_střed, 3, 8
polož náklaďák_vpředu, 4, 8
opakuj 10
    čaruj zrytá_hlína
    popojdi
konec
čaruj hromada_brambor_5
vlevo
vlevo
pro cesta od 1 do 5
    když cesta = 5
        polož 1, 11, 9
    konec
    tam_a_zpět 6
    když cesta < 5
        tam_a_zpět 6
    konec
konec

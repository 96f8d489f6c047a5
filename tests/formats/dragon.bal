jazyk cs
konstanta ŽIVOTY = 1
scéna "cave"
vypiš drak, vpředu, směr
vypiš zeptej_se("Jméno?"), náhodné_číslo(1, 1000000), ŽIVOTY
vypiš čekej_na_klávesu, čekej_na_klávesu, klik_x, klik_y

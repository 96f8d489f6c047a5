// loses: nothing
kouzlo = zeptej_se("Kouzlo?")
počet = 0
pro z v kouzlo
    když z = "a" nebo z = "A"
        počet += 1
    konec
konec
vypiš počet

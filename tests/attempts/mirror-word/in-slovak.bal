// loses: nothing
slovo = spýtaj_sa("Slovo?")
odzadu = ""
pre písmeno v slovo
    odzadu = písmeno + odzadu
koniec
vypíš odzadu

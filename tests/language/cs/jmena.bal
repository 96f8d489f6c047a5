jazyk cs
a = pravda
v = [1, 2]
od = 1
do = 2
konec = 0
step = 5
pro i od od do do
    pro x v v
        když a a ne x = i
            konec += step
            popojdi
        konec
    konec
konec
objekt Bod
    x = 0
    pomocník init(x)
        já.x = x
    konec
konec
vypiš konec, nový Bod(2)  // prints: 10 Bod(x = 2)

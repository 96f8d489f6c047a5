// Each of these is a keyword in some language.
a = 1
i = 2
v = [3]
od = 4
do = 5
konec = 6
kraj = 7
ne = 8
krok = 9
end = 10
for z from od to do
    if a = 1 and not i = 1
        step
        konec += v[0] + kraj + ne + krok + end
    end
end
print konec, wizard_x  // prints: 80 2

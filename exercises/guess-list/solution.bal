band = [drum, guitar, drum, piano]
step
for instrument in band
    conjure instrument
    step 2
end

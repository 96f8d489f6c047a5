// Two scenes in turn, which differ in every cell. The benchmark writes their files.
const COUNT = 20000
hide
repeat COUNT div 2
    scene "first"
    scene "second"
end

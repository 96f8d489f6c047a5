// `using.bal` uses this file, and then its last line does not run.
const STRIDE = 2
counted = 10
helper count
    counted += STRIDE
    return counted
end
object Pair
    first = 1
end
print count  // prints: 12

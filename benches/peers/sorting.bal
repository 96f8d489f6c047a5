helper put_in_order(numbers)
    for last from length(numbers) - 1 to 1 by -1
        for i from 0 to last - 1
            if numbers[i] > numbers[i + 1]
                larger = numbers[i]
                numbers[i] = numbers[i + 1]
                numbers[i + 1] = larger
            end
        end
    end
end
numbers = []
for i from 1 to 3000
    append numbers, i * i * 31 mod 10007
end
put_in_order numbers
print numbers[1500]

const ALPHABET = "abcdefghijklmnopqrstuvwxyz"
helper shifted(message, shift)
    result = ""
    for sign in message
        place = find(ALPHABET, sign)
        if place < 0
            result += sign
        else
            result += ALPHABET[(place + shift) mod 26]
        end
    end
    return result
end
message = "the wizard walks east and conjures a tree behind every third house of the town"
for round from 1 to 8000
    message = shifted(message, round)
end
print message

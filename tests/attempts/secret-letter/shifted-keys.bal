// loses: nothing
vowels = "-aeiou"
digits = "-12345"
news = ask("What is your message?")
cipher = ""
for letter in news
    position = find(vowels, letter)
    if position > 0
        cipher += digits[position]
    else
        cipher += letter
    end
end
print cipher

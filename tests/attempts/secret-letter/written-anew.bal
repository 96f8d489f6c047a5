// loses: few
news = ask("What is your message?")
for i from 0 to 4
    news = replace(news, "aeiou"[i], text(i + 1))
end
print news

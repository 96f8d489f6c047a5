echo 3

helper echo(strength)
    if strength > 0
        print strength
        wait 500 ms
        echo strength - 1
        print strength
        wait 500 ms
    end
end

// loses: nothing
while true
    if key_down("1")
        costume 12001
    else if key_down("2")
        costume 12003
    else if key_down("3")
        costume 12005
    else if key_down("space")
        own_shape
    end
end

// loses: nothing
while wizard_x < 14 and item(wizard_x, 6) <> door_key
    step
end
if wizard_x = 14
    print 0
else
    print "The key is in column", wizard_x
end

scene "start"
put hedgehog, 7, 6

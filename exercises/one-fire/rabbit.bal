scene "start"
put rabbit, 7, 6

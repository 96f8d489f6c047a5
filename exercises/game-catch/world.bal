scene "start"
costume boat

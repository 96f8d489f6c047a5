// loses: star, moon
sprite 1, rocket, 97, 217
sprite 2, rocket, 97, 130
sprite 3, rocket, 97, 43
sprite 4, rocket, 270, 43
sprite 5, rocket, 448, 43

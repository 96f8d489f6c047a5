// loses: fork, crown, blossom, recursion
filled_rectangle 0, 0, 585, 290, pink

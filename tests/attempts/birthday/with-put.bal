// loses: ice, gift, balloon
put ice_cream, 7, 5
put gift, 6, 6
put balloon, 8, 6

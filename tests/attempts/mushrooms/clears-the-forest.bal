// loses: picked, only
clear
step 13

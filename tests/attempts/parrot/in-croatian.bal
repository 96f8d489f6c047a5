// loses: nothing
riječ = pitaj("Reci nešto")
ispiši riječ + ", " + riječ + "!"

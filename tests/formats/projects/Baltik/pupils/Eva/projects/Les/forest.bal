čaruj 12

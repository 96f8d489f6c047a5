scéna "cave"
čaruj drak

// Which commands make one pair of flowers?
conjure tulip
step

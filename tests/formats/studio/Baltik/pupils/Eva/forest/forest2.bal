// in the second window
conjure 12

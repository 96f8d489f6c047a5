conjure 2

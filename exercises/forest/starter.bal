// One tree is planted. Only 149 to go!
conjure conifer

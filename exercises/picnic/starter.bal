children = ask_number("How many children are coming?")
// Now lay out the treats.

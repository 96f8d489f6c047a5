// First walk to the cell below the door.
step 2

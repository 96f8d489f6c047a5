// Write your program here.

// The first stone is right ahead of Baltík.

// Walk between the tables, then conjure.
step

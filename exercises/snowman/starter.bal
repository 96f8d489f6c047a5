// The biggest ball is rolled already.
filled_circle 292, 200, 42, white

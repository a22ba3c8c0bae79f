"""Years of play in two campaigns, written far more quickly than the API would."""

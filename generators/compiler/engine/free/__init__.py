"""Free tokens. Each class adds one job to the one before, from `Crowd` to `Drifting`."""

"""Playing many games with nobody watching."""

"""Making cartridges and exports."""

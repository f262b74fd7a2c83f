"""Small controls that every editor shares. Setting a value in code never emits `edited`."""

"""The small typed tree that rules and the console are compiled to."""

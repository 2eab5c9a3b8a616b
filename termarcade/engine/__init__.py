"""What every game stands on. It knows nothing of terminals, screens, storage or any one game."""

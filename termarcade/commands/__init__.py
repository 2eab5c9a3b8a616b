"""What the commands that need no screen print."""
